import { LANGUAGES, type LanguageCode } from '../../../shared/languages/index.ts';
import type { Language } from '../../../shared/languages/language.ts';
import { problem } from '../../../shared/protocol/errors.ts';
import { cleanName, MAX_NAME_LENGTH, nameFits } from '../../../shared/protocol/names.ts';
import { FORMATS } from '../../../shared/formats/index.ts';
import { DEFAULT_RULES, type Rules } from '../../../shared/protocol/settings.ts';
import { createRoom } from '../../api/create-room.ts';
import { CommandError } from '../command-error.ts';
import { adviceToGuest, adviceToHost, refusedRoomLine } from './advice.ts';
import { connect, refusal } from './connect.ts';
import { findServer } from './find-server.ts';
import { invitationTo } from './invitation.ts';
import { keepSeat } from './keep-seat.ts';
import { readBaseUrl, readCastLink, readLink } from './links.ts';
import { isNameRefused } from '../actions/naming.ts';
import { personOf } from '../people.ts';
import { problemLine } from '../problem-line.ts';
import { savedToken } from '../seats.ts';
import { sitOut } from '../actions/sit-out.ts';
import { runUntilClosed, takeSeat, warn } from './take-seat.ts';
import { attempt } from '../trials/attempt.ts';
import { readTrialLink } from '../trials/trial-link.ts';
import type { WordFileOptions } from '../word-file.ts';

// The `host`, `join`, `daily` and `watch` commands.

export interface RoomOptions {
  server: string;
  name?: string;
  createPassword?: string;
}

export interface HostOptions extends RoomOptions, WordFileOptions {
  play: boolean;
}

export interface DailyOptions extends RoomOptions {
  language: LanguageCode;
}

export async function host(options: HostOptions, rules: Rules): Promise<void> {
  if (rules.cutPercent > 0 && !FORMATS[rules.format].hasCut)
    throw new CommandError('--cut-percent needs --format knockout.');
  const baseUrl = await findServer(readBaseUrl(options.server));
  const name = readName(options);
  const words = await ownWords(options, LANGUAGES[rules.language]);
  const person = personOf(baseUrl, name);
  const { token } = person;
  const advice = adviceToHost(baseUrl);
  const created = await createRoom(baseUrl, {
    token,
    settings: { ...changedRules(rules), words },
    password: options.createPassword,
  });
  if (!created.ok) throw refusal(created, baseUrl, advice, refusedRoomLine);

  const { code } = created;
  const connection = await connect(baseUrl, { code, token, name: person.name }, advice);
  const { seat } = connection.state;
  // The link that is printed may name the server differently, and either must lead back to the seat.
  const keptSeat = keepSeat(connection, { baseUrl, code, name }, token, [seat?.shareOrigin ?? baseUrl]);
  warn(keptSeat.warning ?? person.warning);
  if (!options.play) await sitOut(connection, true);
  if (seat) {
    const { links, qr } = invitationTo(seat, baseUrl);
    console.log([...links, ...qr].join('\n'));
  }
  await runUntilClosed({
    connection,
    baseUrl,
    role: 'host',
    keptSeat,
    isNameRefused: await isNameRefused(connection, person.name),
  });
}

export async function join(text: string, options: RoomOptions): Promise<void> {
  if (readCastLink(text))
    throw new CommandError('That is a caster’s link. Use "wordrace watch", or ask for the room link.');
  const trial = readTrialLink(text, options.server);
  if (trial) {
    const advice = adviceToGuest({ baseUrl: trial.baseUrl, isBareCode: false });
    return attempt(trial, readName(options), advice, options.createPassword);
  }
  const link = readLink(text, options.server);
  const { roomCode } = link;
  if (!('code' in roomCode))
    throw new CommandError('That is a watch link. Use "wordrace watch", or ask for the room link.');
  const baseUrl = await findServer(link.baseUrl);
  const seat = { baseUrl, code: roomCode.code, name: readName(options) };
  const person = personOf(baseUrl, seat.name);
  const token = link.token ?? savedToken(seat) ?? person.token;
  await takeSeat({
    ...seat,
    person,
    token,
    createPassword: options.createPassword,
    advice: adviceToGuest(link),
  });
}

export async function daily(options: DailyOptions): Promise<void> {
  const baseUrl = readBaseUrl(options.server);
  await attempt(
    { kind: 'daily', baseUrl, language: options.language },
    readName(options),
    adviceToHost(baseUrl),
  );
}

export async function watch(text: string, options: RoomOptions): Promise<void> {
  if (readTrialLink(text, options.server))
    throw new CommandError('That is a link to race, and cannot be watched. Use "wordrace join".');
  const link = readCastLink(text) ?? readLink(text, options.server);
  const { roomCode } = link;
  if ('code' in roomCode)
    throw new CommandError('That is a room link. Use "wordrace join", or ask for the watch link.');
  const baseUrl = await findServer(link.baseUrl);
  const connection = await connect(baseUrl, roomCode, adviceToGuest(link));
  await runUntilClosed({ connection, baseUrl, role: 'castCode' in roomCode ? 'caster' : 'spectator' });
}

/** An older server refuses a setting that it does not know, even at its default. */
function changedRules(rules: Rules): Partial<Rules> {
  return Object.fromEntries(
    Object.entries(rules).filter(([name, value]) => value !== DEFAULT_RULES[name as keyof Rules]),
  );
}

function readName({ name = '' }: RoomOptions): string {
  const clean = cleanName(name);
  if (!nameFits(clean))
    throw new CommandError(problemLine(problem('name-too-long', { max: MAX_NAME_LENGTH })));
  return clean;
}

/** The reader's libraries are large, so they load only for `--words`. */
async function ownWords(options: WordFileOptions, language: Language) {
  if (options.words === undefined) return [];
  const { readWordFile } = await import('../word-file.ts');
  return (await readWordFile(options.words, options, language)).words;
}
