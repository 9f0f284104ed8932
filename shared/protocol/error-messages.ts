// Every reason for which something can be refused: its public code, and its sentence in English.

export type ErrorCode =
  | 'invalid'
  | 'forbidden'
  | 'not-found'
  | 'room-not-found'
  | 'room-damaged'
  | 'room-full'
  | 'room-locked'
  | 'too-many-sockets'
  | 'match-in-play'
  | 'cannot-start'
  | 'not-racing'
  | 'stale-row'
  | 'wrong-length'
  | 'not-a-word'
  | 'hard-mode'
  | 'name-refused'
  | 'left'
  | 'removed'
  | 'rate-limited'
  | 'unavailable';

type Max = { max: number };
type Range = { min: number; max: number };
type Copies = { letter: string; count: number };
/** `place` counts from 1. */
type Placed = { letter: string; place: number };

type Text<Params> = string | ((params: Params) => string);

interface Entry<Params> {
  code: ErrorCode;
  text: Text<Params>;
}

const error = <Params = object>(code: ErrorCode, text: Text<Params>): Entry<Params> => ({ code, text });

const fill = <Params>(text: Text<Params>, params: Params) => (typeof text === 'string' ? text : text(params));

/** `field` is a path such as "settings.words.3", and is missing when the whole payload is wrong. */
const badField = <Params = object>(text: (field: string, params: Params) => string) =>
  error<Params & { field?: string }>('invalid', (params) =>
    text(params.field ? JSON.stringify(params.field) : 'The payload', params),
  );

/** Of a letter, from two upwards. */
const COUNT_NAMES = ['two', 'three', 'four', 'five', 'six', 'seven', 'eight'];

function missingLetter({ count, letter }: Copies): string {
  const capital = letter.toUpperCase();
  return count === 1
    ? `Use at least one ${capital}`
    : `Use at least ${COUNT_NAMES[count - 2] ?? count} ${capital}s`;
}

function surplusLetter({ count, letter }: Copies): string {
  const capital = letter.toUpperCase();
  if (count === 0) return `The word has no ${capital}`;
  return count === 1
    ? `The word has only one ${capital}`
    : `The word has only ${COUNT_NAMES[count - 2] ?? count} ${capital}s`;
}

/** A reason that is also the name of a code takes no parameters, because its error is sent without `params`. */
export const ERRORS = {
  // A guess
  'too-short': error<{ length: number }>(
    'wrong-length',
    (p) => `Not enough letters: the word has ${p.length}`,
  ),
  'too-long': error<{ length: number }>('wrong-length', (p) => `Too many letters: the word has ${p.length}`),
  'not-a-word': error('not-a-word', 'Not in the word list'),
  'letter-moved': error<Placed>('hard-mode', (p) => `Letter ${p.place} must be ${p.letter.toUpperCase()}`),
  'letter-missing': error<Copies>('hard-mode', missingLetter),
  'letter-surplus': error<Copies>('hard-mode', surplusLetter),
  'letter-ruled-out': error<Placed>(
    'hard-mode',
    (p) => `Letter ${p.place} cannot be ${p.letter.toUpperCase()}`,
  ),
  'already-tried': error('invalid', 'Already tried'),
  'stale-row': error('stale-row', 'That is not your next row. Is this game open somewhere else?'),
  'round-not-started': error('not-racing', 'That round has not started'),
  'round-over': error('not-racing', 'That round is over'),
  'not-in-round': error('not-racing', 'You are not in this round'),
  'in-countdown': error('not-racing', 'Wait for the countdown'),
  'round-paused': error('not-racing', 'The host has paused the round'),
  'already-finished': error('not-racing', 'You have finished this round'),

  // A seat
  'room-not-found': error('room-not-found', 'There is no such room. It may have expired.'),
  'link-expired': error('room-not-found', 'This link has expired, or is not quite right.'),
  'room-damaged': error('room-damaged', 'What the server saved of this room is damaged. Make a new room.'),
  'room-locked': error('room-locked', 'The host has locked this room.'),
  'seats-full': error<Max>('room-full', (p) => `This room is full: it has ${p.max} seats.`),
  'spectators-full': error<Max>('room-full', (p) => `This room already has ${p.max} spectators here.`),
  'seat-sockets-full': error<Max>(
    'too-many-sockets',
    (p) => `Your seat is already open in ${p.max} places. Close one first.`,
  ),
  'name-too-long': error<Max>('invalid', (p) => `A name can have at most ${p.max} characters.`),
  'name-empty': error('invalid', 'A name needs at least one letter, digit or symbol.'),
  'name-refused': error('name-refused', 'That name is not allowed here. Choose another.'),
  'names-generated': error('forbidden', 'This room uses generated names.'),
  'no-seat': error('forbidden', 'You have no seat in this room.'),
  'no-teams': error('invalid', 'This room has no teams.'),
  'no-such-team': error<Max>('invalid', (p) => `This room has the teams 0 to ${p.max}.`),
  'cast-ended': error('room-not-found', 'This caster’s link no longer works. Ask the host for a new one.'),
  'still-guessing': error('forbidden', 'You can react once you have finished.'),
  left: error('left', 'You left this room.'),
  removed: error('removed', 'The host has removed you from this room.'),

  // The host's commands
  'not-host': error('forbidden', 'Only the host can do that.'),
  'match-in-play': error('match-in-play', 'Wait for the match to end, or end it.'),
  'cast-in-round': error('match-in-play', 'Casting can be turned on only between rounds.'),
  'teams-in-knockout': error('invalid', 'A knockout cannot have teams, because players drop out one by one.'),
  'round-in-play': error('cannot-start', 'This round has not ended yet.'),
  'wrong-round': error<{ next: number }>('cannot-start', (p) => `The next round is round ${p.next}.`),
  'no-racers': error('cannot-start', 'Nobody is here to race.'),
  'host-not-removable': error('invalid', 'The host cannot be removed.'),
  'not-a-person': error('invalid', 'Only a person can be let back in.'),
  'cannot-be-host': error('invalid', 'Only a person who is in the room can be the host.'),

  // Time trials, leagues and public rooms
  'one-attempt': error('cannot-start', 'You have one attempt at each word. The next word comes tomorrow.'),
  'day-over': error('cannot-start', 'That day is over, and there is a new word.'),
  'attempt-private': error('room-locked', 'This is someone else’s attempt.'),
  'not-today': error('invalid', 'That is not today’s date anywhere on Earth. Is this device’s clock right?'),
  'day-expired': error('not-found', 'The standings of that day are no longer kept.'),
  'league-not-found': error(
    'room-not-found',
    'There is no such league. It may have expired, or have a new link.',
  ),
  'league-full': error<Max>('room-full', (p) => `This league is full: it has ${p.max} members.`),
  'removed-from-league': error('removed', 'The owner has removed you from this league.'),
  'not-owner': error('forbidden', 'Only the league’s owner can do that.'),
  'not-member': error('forbidden', 'Only a member of the league can do that.'),
  'race-started': error('room-locked', 'This race has started. Join the next one.'),
  'public-play-off': error('not-found', 'This server has no public races.'),

  // Limits and outages
  'too-many-attempts': error(
    'rate-limited',
    'Too many races have been entered from your network. Try again in a minute.',
  ),
  'too-many-daily-attempts': error(
    'rate-limited',
    'Too many people have entered this daily race from your network.',
  ),
  'too-many-commands': error('rate-limited', 'Too many commands. Slow down.'),
  'too-much-work': error('rate-limited', 'That is too much too fast. Try again in a few seconds.'),
  'too-many-requests': error(
    'rate-limited',
    'Too many requests have come from your network. Try again in a moment.',
  ),
  'too-many-connections': error('unavailable', 'This server has too many connections. Try again in a while.'),
  'too-many-rooms': error(
    'rate-limited',
    'Too many rooms have been made from your network. Try again in a minute.',
  ),
  'too-many-wrong-codes': error(
    'rate-limited',
    'Too many wrong codes have come from your network. Try again in a minute.',
  ),
  'too-many-wrong-passwords': error(
    'rate-limited',
    'Too many wrong passwords have come from your network. Try again in a minute.',
  ),
  'too-many-downloads': error(
    'rate-limited',
    'Too many downloads have been made from your network. Try again in a minute.',
  ),
  'too-many-links': error(
    'rate-limited',
    'Too many replays, challenges and tables have been opened from your network. Try again in a minute.',
  ),
  unavailable: error('unavailable', 'The server cannot do that right now. Try again in a moment.'),
  'server-full': error('unavailable', 'This server has too many rooms in play. Try again in a while.'),
  unreachable: error('unavailable', 'The server could not be reached.'),
  'connection-closed': error('unavailable', 'The connection was closed.'),

  // A request
  'not-found': error('not-found', 'There is nothing at this address.'),
  'outside-base-path': error<{ path: string }>(
    'not-found',
    (p) => `This server answers below ${p.path}/. A proxy in front of it must pass that path on.`,
  ),
  'other-site': error(
    'forbidden',
    'Pages on other sites cannot use this server. If this is its own page, a proxy is rewriting the Host header: whoever runs the server must pass that header on, or set PUBLIC_URL to the address of this page.',
  ),
  'password-needed': error('forbidden', 'This server needs a password to make a room.'),
  'password-wrong': error('forbidden', 'That is not the password for making rooms.'),
  'unknown-command': error('invalid', 'There is no such command.'),
  'body-missing': error('invalid', 'Send a JSON body, with "Content-Type: application/json".'),
  'body-not-json': error('invalid', 'The body is not a JSON object.'),
  'body-too-large': error<{ maxKb: number }>('invalid', (p) => `A message can be at most ${p.maxKb} KB.`),
  'unreadable-request': error('invalid', 'This request cannot be read.'),

  // A field of a payload
  'field-missing': badField((field) => `${field} is missing.`),
  'unknown-setting': badField((field) => `${field} is not a setting.`),
  'not-an-object': badField((field) => `${field} must be an object.`),
  'not-a-list': badField((field) => `${field} must be a list.`),
  'not-text': badField((field) => `${field} must be text.`),
  'not-a-flag': badField((field) => `${field} must be true or false.`),
  'not-a-token': badField((field) => `${field} must be 16 to 64 letters, digits, "_" or "-".`),
  'not-an-option': badField<{ options: readonly string[] }>(
    (field, p) => `${field} must be one of ${p.options.join(', ')}.`,
  ),
  'text-too-long': badField<Max>((field, p) => `${field} must have at most ${p.max} characters.`),
  'number-too-small': badField<{ min: number }>(
    (field, p) => `${field} must be a whole number, ${p.min} or more.`,
  ),
  'out-of-range': badField<Range & { orNone: boolean }>((field, p) =>
    p.orNone
      ? `${field} must be a whole number from ${p.min} to ${p.max}, or 0 for none.`
      : `${field} must be a whole number from ${p.min} to ${p.max}.`,
  ),
  'too-many-words': badField<Max>((field, p) => `${field} can hold at most ${p.max} words.`),
  'too-many-bots': badField<Max>((field, p) => `${field} can hold at most ${p.max} bots.`),
  'word-misshapen': badField<Range & { first: string; last: string }>(
    (field, p) => `${field} must be ${p.min} to ${p.max} letters from ${p.first} to ${p.last}.`,
  ),
  'not-a-date': badField((field) => `${field} must be a date, as YYYY-MM-DD.`),
  'not-a-time-zone': badField((field) => `${field} must be an IANA time zone, such as Europe/Paris.`),
  'title-misshapen': badField<Max>((field, p) => `${field} must have 1 to ${p.max} visible characters.`),
  'word-refused': badField((field) => `${field} is not allowed as a word.`),
};

export type Reason = keyof typeof ERRORS;

type Params<Why extends Reason> = (typeof ERRORS)[Why] extends Entry<infer Given> ? Given : never;

/** The arguments that follow a reason: its parameters, where it has any. */
export type ParamsOf<Why extends Reason> = object extends Params<Why> ? [Params<Why>?] : [Params<Why>];

export function errorMessage(reason: Reason, params: object = {}): string {
  return fill(ERRORS[reason].text as Text<object>, params);
}
