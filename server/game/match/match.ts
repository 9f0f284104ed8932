import { FORMATS } from '../../../shared/formats/index.ts';
import { withRanks } from '../../../shared/rules/ranks.ts';
import type { Placing, RoomEvent, Standing } from '../events.ts';
import { isWin } from '../round/outcome.ts';
import { placings } from '../round/ranking.ts';
import {
  liveMatch,
  roundNumber,
  wantsToRace,
  type Entrant,
  type Match,
  type Room,
  type LiveRound,
  type Seat,
} from '../state.ts';
import { teamScores } from './team-scores.ts';

/** The table stays up this long between the rounds of a match. */
export const INTERMISSION_MS = 12_000;

/** The seats that may race in a round, whether or not they are connected. `among` narrows the search. */
export function eligibleSeats(
  room: Room,
  round: number,
  among: (seat: Seat) => boolean = () => true,
): Seat[] {
  const match = liveMatch(room);
  const admits = match && FORMATS[match.format].admits(match, round);
  return room.seats.filter(
    (seat) => among(seat) && wantsToRace(seat) && seat.firstRound <= round && (!admits || admits(seat.id)),
  );
}

/** Splits the entrants who are not out into those who are still contending and those who have walked away. */
function splitEntrants(room: Room, match: Match): { contenders: string[]; gone: string[] } {
  const ids = match.entrants.filter(({ outInRound }) => outInRound === null).map(({ id }) => id);
  if (!FORMATS[match.format].eliminates) return { contenders: ids, gone: [] };
  const willing = new Set(room.seats.filter(wantsToRace).map(({ id }) => id));
  return { contenders: ids.filter((id) => willing.has(id)), gone: ids.filter((id) => !willing.has(id)) };
}

export function isDecided(room: Room, match: Match, droppingOut = 0): boolean {
  return FORMATS[match.format].isDecided(splitEntrants(room, match).contenders.length - droppingOut);
}

export function endRound(room: Room, match: Match, round: LiveRound, now: number): RoomEvent {
  const results = placings(round);
  const { contenders, gone } = splitEntrants(room, match);
  const dropped = FORMATS[match.format].dropsOut(round.racers, contenders, room.settings);
  const isOver =
    round.number - match.firstRound + 1 >= match.rounds || isDecided(room, match, dropped.length);
  return {
    type: 'round-ended',
    at: round.pausedAt === null ? Math.min(now, round.endsAt ?? Infinity) : now,
    placings: results,
    standing: {
      ...standing(room, match, round.number, results, [...gone, ...dropped]),
      ...(match.teams.length > 0 && { teams: teamScores(match, results) }),
    },
    nextAt: isOver ? null : now + INTERMISSION_MS,
  };
}

export function endMatch(room: Room, match: Match): RoomEvent {
  // Whoever walks away between rounds has outlasted those whom the last round put out.
  return {
    type: 'match-ended',
    standing: standing(room, match, roundNumber(room) + 1, [], splitEntrants(room, match).gone),
  };
}

/** Those who lasted longest come first, then by points, then by wins. Entrants level on all three share a place. */
function standing(
  room: Room,
  match: Match,
  round: number,
  results: Placing[],
  knockedOut: string[],
): Standing {
  const byPlayer = new Map(results.map((placing) => [placing.playerId, placing]));
  const out = new Set(knockedOut);
  const scoreOf = ({ id, points, wins, outInRound }: Entrant) => {
    const placing = byPlayer.get(id);
    return {
      id,
      lasted: outInRound ?? round + (out.has(id) ? 0 : 1),
      points: points + (placing?.points ?? 0),
      wins: wins + Number(placing !== undefined && isWin(placing)),
    };
  };
  type Score = ReturnType<typeof scoreOf>;
  const compare = (one: Score, other: Score) =>
    other.lasted - one.lasted || other.points - one.points || other.wins - one.wins;

  // A removed player stays among the entrants, in case they are let back in, but takes no place.
  const seated = new Set(room.seats.map(({ id }) => id));
  const ranked = withRanks(match.entrants.filter(({ id }) => seated.has(id)).map(scoreOf), compare);
  return { knockedOut, places: ranked.map(({ item, rank }) => ({ playerId: item.id, place: rank })) };
}
