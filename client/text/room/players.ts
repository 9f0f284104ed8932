import type { PlayerView, RoomView } from '../../../shared/protocol/views.ts';
import { eachMark, type Mark } from '../../../shared/rules/score.ts';
import { shareText } from '../../../shared/rules/share-text.ts';
import { hasSolved, racerCount } from '../../model/standings.ts';
import { counted, ordinal, raceTime } from '../numbers.ts';

export interface FieldPlace {
  place: number | null;
  racers: number;
}

/** The place is the one in the room, unless another is given. */
export function raceSummary(
  room: RoomView,
  player: PlayerView,
  { place, racers }: FieldPlace = { place: player.place, racers: racerCount(room) },
): string {
  const { timeMs, rows } = player;
  const details = [];
  if (timeMs !== null && place !== null && racers > 1) details.push(`${ordinal(place)} of ${racers}`);
  if (timeMs !== null) details.push(raceTime(timeMs));
  return shareText(
    rows.filter((marks) => marks !== null),
    room.maxGuesses,
    details,
  );
}

export const ABSENCE_NAMES: Record<Exclude<PlayerView['presence'], 'here'>, string> = {
  away: 'away',
  left: 'left',
};

/** How a round went for someone who is no longer guessing. */
export function outcomeText({ timeMs, rows, gaveUp }: PlayerView, maxGuesses: number): string {
  const guesses = counted(rows.length, 'guess', 'guesses');
  if (timeMs !== null) return `${guesses} · ${raceTime(timeMs)}`;
  if (rows.length >= maxGuesses) return 'Out of guesses';
  return `${gaveUp ? 'Gave up' : 'Did not finish'} · ${guesses}`;
}

/** A few characters on how a racer is doing. */
export function statusText({ status, presence, timeMs, rows }: PlayerView, maxGuesses: number): string {
  if (timeMs !== null) return raceTime(timeMs);
  if (presence === 'left') return ABSENCE_NAMES.left;
  if (status !== 'playing') return 'not solved';
  return presence === 'away' ? ABSENCE_NAMES.away : `${rows.length}/${maxGuesses}`;
}

/** One word on why a board has stopped. */
export function idleText({ presence }: PlayerView): string {
  return presence === 'here' ? 'done' : ABSENCE_NAMES[presence];
}

/** Who the round is still waiting for. */
export function waitingText(room: RoomView): string {
  const playing = room.players.filter(({ status }) => status === 'playing');
  if (playing.length === 0) return 'Here come the results…';
  if (playing.some(({ presence }) => presence === 'here'))
    return `${counted(playing.length, 'player')} still racing`;
  return `Giving ${counted(playing.length, 'player')} a minute to reconnect`;
}

/** Splits "Sam 2" into "Sam" and " 2", so that a shortened name can keep the number that sets it apart. */
export function splitName(name: string): [stem: string, number: string] {
  const number = / \d{1,3}$/.exec(name)?.[0] ?? '';
  return [name.slice(0, name.length - number.length), number];
}

/** What to call a player who is not a person. */
export function botLabel(bot: NonNullable<PlayerView['bot']>): string {
  return bot === 'recording' ? 'recording' : 'bot';
}

/** A colour-only board in words. */
export function describeProgress(player: PlayerView, maxGuesses: number): string {
  const { status, place, presence, rows, bot } = player;
  const name = bot ? `${player.name} (${botLabel(bot)})` : player.name;
  if (hasSolved(player)) return `${name}: ${ordinal(place ?? 0)}, ${outcomeText(player, maxGuesses)}`;
  if (status !== 'playing') return `${name}: ${outcomeText(player, maxGuesses)}`;

  const parts = [`${name}: ${rows.length} of ${maxGuesses} guesses`];
  const last = eachMark(rows.at(-1) ?? '');
  const count = (mark: Mark) => last.filter((one) => one === mark).length;
  if (last.length > 0) parts.push(`the last with ${count('G')} right place and ${count('Y')} elsewhere`);
  if (presence !== 'here') parts.push(ABSENCE_NAMES[presence]);
  return parts.join(', ');
}
