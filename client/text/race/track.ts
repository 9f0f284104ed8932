import type { PlayerView, RoomView } from '../../../shared/protocol/views.ts';
import { progressOf } from '../../model/round/progress.ts';
import { hasSolved, racersOf } from '../../model/standings.ts';
import { ordinal, raceTime } from '../numbers.ts';
import { ABSENCE_NAMES } from '../room/players.ts';

/** What stands beside a racer who is not racing on: their time, or why they stopped. */
export function laneNote(player: PlayerView, maxGuesses: number): string | null {
  const { timeMs, gaveUp, rows, presence, status } = player;
  if (timeMs !== null) return raceTime(timeMs);
  if (presence === 'left') return ABSENCE_NAMES.left;
  if (gaveUp) return 'gave up';
  if (rows.length >= maxGuesses) return 'out of guesses';
  if (status !== 'playing') return 'not solved';
  return presence === 'away' ? ABSENCE_NAMES.away : null;
}

/** Racers who are level share a place. Null before a first colour, and in a blind room, where nobody knows. */
function livePlace(room: RoomView, player: PlayerView): { place: string; racers: number } | null {
  const own = progressOf(player, room);
  if (room.settings.blind || own === 0 || player.status !== 'playing') return null;
  const racers = racersOf(room);
  const ahead = racers.filter(
    (other) => hasSolved(other) || (other.status === 'playing' && progressOf(other, room) > own),
  );
  return { place: ordinal(ahead.length + 1), racers: racers.length };
}

export function standingText(room: RoomView, player: PlayerView): string | null {
  const live = livePlace(room, player);
  return live && `${live.place} of ${live.racers}`;
}

/** The track in words. */
export function describeTrack(room: RoomView, meId?: string): string {
  const racers = racersOf(room);
  const solvers = racers.filter(hasSolved);
  const winner = solvers.find(({ place }) => place === 1);
  const me = racers.find(({ id }) => id === meId);
  const live = me && livePlace(room, me);

  const sentences = [`The track: ${solvers.length} of ${racers.length} over the line.`];
  if (winner && winner !== me) sentences.push(`${winner.name} crossed first.`);
  const [leader, ...level] = closestToWord(room);
  if (leader && level.length > 0)
    sentences.push(`${level.length + 1} racers are level, closest to the word.`);
  else if (leader && leader !== me) sentences.push(`${leader.name} is closest to the word.`);
  if (me && hasSolved(me)) sentences.push(`You crossed ${ordinal(me.place ?? 0)}.`);
  if (live) sentences.push(`You are ${live.place}.`);
  return sentences.join(' ');
}

function closestToWord(room: RoomView): PlayerView[] {
  if (room.settings.blind) return [];
  const racing = room.players.filter(({ status }) => status === 'playing');
  const progress = racing.map((player) => progressOf(player, room));
  const best = Math.max(0, ...progress);
  return racing.filter((_, index) => best > 0 && progress[index] === best);
}
