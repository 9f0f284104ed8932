import { FORMATS } from '../../shared/formats/index.ts';
import type { PlayerView, RoomView } from '../../shared/protocol/views.ts';
import { withRanks } from '../../shared/rules/ranks.ts';
import { stepsShown } from './round/steps.ts';

// The status of a player who is knocked out no longer says how their round went, so these two ask other fields.

export function hasSolved(player: PlayerView): boolean {
  return player.timeMs !== null;
}

export function isRacer({ status, place }: PlayerView): boolean {
  return status === 'out' ? place !== null : status !== 'waiting';
}

/** Has failed, or is not there to play on. */
export function isIdle({ status, presence }: PlayerView): boolean {
  return status === 'failed' || (status === 'playing' && presence !== 'here');
}

export function racersOf(room: RoomView): PlayerView[] {
  return room.players.filter(isRacer);
}

/** Those who will race, which leaves out anyone who only runs or watches the room from a seat. */
export function playerCount(room: RoomView): number {
  return room.players.filter(({ sitsOut }) => !sitsOut).length;
}

// A view has no line for a removed player or bot, but the places and points of the rest still tell of them.

/** Who won the round that has ended: null when nobody solved it, and `gone` when the view no longer says. */
export function roundWinner(room: RoomView): PlayerView | 'gone' | null {
  const racers = racersOf(room);
  const first = racers.find(({ place }) => place === 1);
  if (!first) return 'gone';
  return hasSolved(first) ? first : null;
}

/** How many raced the round that has ended. A solver has a point for themselves and for each racer below. */
export function racerCount(room: RoomView): number {
  const racers = racersOf(room);
  return Math.max(
    racers.length,
    ...racers.map(({ place, points }) => (place ?? 0) + Math.max(0, points - 1)),
  );
}

export function canStart(room: RoomView, playerId: string | undefined): boolean {
  return playerId === room.hostId || playerId === room.standInId;
}

/** Whoever the room is waiting on to start the next round. */
export function starterOf(room: RoomView): PlayerView | undefined {
  return room.players.find(({ id }) => id === (room.standInId ?? room.hostId));
}

export function isBetweenRounds({ phase }: RoomView): boolean {
  return phase === 'lobby' || phase === 'results';
}

export function isMatchInPlay({ match }: RoomView): boolean {
  return match !== null && !match.isOver;
}

/** Whether a match is in play that players drop out of. */
export function isEliminationInPlay({ match }: RoomView): boolean {
  return match !== null && !match.isOver && FORMATS[match.format].eliminates;
}

/** Those who are in the match and have not dropped out of it. */
export function stillIn(room: RoomView): PlayerView[] {
  return room.players.filter(({ match }) => match !== null && !match.outInRound);
}

/** A match of one round needs no table of its own. */
export function isLongMatch({ match }: RoomView): boolean {
  return match !== null && match.rounds > 1;
}

/** Solvers by place, then those still playing by how near they are, then the rest. */
export function byStanding(players: readonly PlayerView[]): PlayerView[] {
  const score = (player: PlayerView) =>
    hasSolved(player)
      ? 1e6 - (player.place ?? 0)
      : (player.status === 'playing' ? 1e3 : 0) + stepsShown(player.rows);
  return players
    .map((player) => ({ player, score: score(player) }))
    .sort((one, other) => other.score - one.score)
    .map(({ player }) => player);
}

export interface TableLine {
  player: PlayerView;
  rank: number;
  points: number;
}

/** The running table: by points, then wins. Players level on both share a rank. */
export function runningTable(room: RoomView): TableLine[] {
  const compare = (one: PlayerView, other: PlayerView) =>
    other.totals.points - one.totals.points || other.totals.wins - one.totals.wins;
  const raced = room.players.filter(({ totals }) => totals.rounds > 0);
  return withRanks(raced, compare).map(({ item: player, rank }) => ({
    player,
    rank,
    points: player.totals.points,
  }));
}

export function matchTable(room: RoomView): TableLine[] {
  return room.players
    .flatMap((player) =>
      player.match?.place ? { player, rank: player.match.place, points: player.match.points } : [],
    )
    .sort((one, other) => one.rank - other.rank);
}

/**
 * The first three places. Players who share a place all stand on the podium, or none of them does.
 * There is no podium when nobody has scored.
 */
export function podiumOf<Line extends { rank: number; points: number }>(lines: Line[]): Line[] {
  if (lines.every(({ points }) => points === 0)) return [];
  return lines.slice(0, 3).filter(({ rank }) => rank <= 3 && rank !== lines[3]?.rank);
}
