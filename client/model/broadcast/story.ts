import type { PlayerView, RoomView } from '../../../shared/protocol/views.ts';
import { offersOf } from '../kinds.ts';
import { isLongMatch, isRacer, matchTable, racersOf, runningTable, type TableLine } from '../standings.ts';

/** The round that has ended, as a table. */
function roundTable(room: RoomView): TableLine[] {
  return racersOf(room)
    .map((player) => ({ player, rank: player.place ?? 0, points: player.points }))
    .sort((one, other) => one.rank - other.rank);
}

export type TableKind = 'match' | 'running' | 'round';

/** The one table that matters most after a round. */
export function mainTable(room: RoomView): { kind: TableKind; lines: TableLine[] } {
  if (isLongMatch(room)) return { kind: 'match', lines: matchTable(room) };
  if (offersOf(room).next === 'round' && room.tableRounds > 1)
    return { kind: 'running', lines: runningTable(room) };
  return { kind: 'round', lines: roundTable(room) };
}

export interface Climb {
  line: TableLine;
  /** How many had more points before this round, and are below now. */
  passed: number;
}

/** Who has climbed the table in the round that has ended, the furthest first. */
export function climbers(lines: readonly TableLine[]): Climb[] {
  const before = ({ player, points }: TableLine) => points - player.points;
  // Whoever was knocked out earlier was below already, whatever their points.
  const contenders = lines.filter(({ player }) => player.status !== 'out' || isRacer(player));
  return contenders
    .map((line) => ({
      line,
      passed: contenders.filter((other) => other.rank > line.rank && before(other) > before(line)).length,
    }))
    .filter(({ passed }) => passed > 0)
    .sort((one, other) => other.passed - one.passed);
}

/** Those whom the round that has ended put out, the last-placed first. */
export function knockedOut(room: RoomView): PlayerView[] {
  return room.players
    .filter(({ match }) => match?.outInRound !== undefined && match.outInRound === room.match?.round)
    .sort((one, other) => (other.match?.place ?? 0) - (one.match?.place ?? 0));
}

/** When each part of the results shows, in milliseconds from their start. */
export interface RevealTimes {
  letters: number[];
  /** From the last place on it to the first. */
  podium: number[];
  verdict: number;
  table: number;
  climbers: number[];
  knockedOut: number[];
  end: number;
}

/** However many there are of each, it is over in seven seconds: the next round begins in twelve. */
export function revealTimes(
  counts: Record<'letters' | 'podium' | 'climbers' | 'knockedOut', number>,
): RevealTimes {
  let time = 200;
  const inTurn = (count: number, eachMs: number, withinMs: number) => {
    const [start, step] = [time, Math.min(eachMs, withinMs / Math.max(1, count))];
    time += count * step;
    return Array.from({ length: count }, (_, index) => start + index * step);
  };
  const letters = inTurn(counts.letters, 220, 1100);
  const podium = inTurn(counts.podium, 700, 2100);
  const verdict = podium.at(-1) ?? time;
  const table = time;
  time += 300;
  const climbers = inTurn(counts.climbers, 600, counts.podium > 0 ? 1200 : 1800);
  const knockedOut = inTurn(counts.knockedOut, 700, counts.podium > 0 ? 2000 : 3500);
  return { letters, podium, verdict, table, climbers, knockedOut, end: time };
}
