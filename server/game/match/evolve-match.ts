import type { OutBecause } from '../../../shared/protocol/views.ts';
import type { Standing } from '../events.ts';
import { findRacer, findSeat, roundNumber, type Match, type Room } from '../state.ts';

// The changes to a match that the events of its rounds make.

export function withStanding(room: Room, { knockedOut, places, teams }: Standing): Room {
  const out = new Set(knockedOut);
  const placeOf = new Map(places.map(({ playerId, place }) => [playerId, place]));
  return withMatch(room, (match) => ({
    teams: teams ?? match.teams,
    entrants: match.entrants.map((entrant) => ({
      ...entrant,
      ...(out.has(entrant.id) && { outInRound: roundNumber(room), outBecause: whyOut(room, entrant.id) }),
      place: placeOf.get(entrant.id) ?? null,
    })),
  }));
}

function whyOut(room: Room, id: string): OutBecause {
  const seat = findSeat(room, id);
  if (!seat || seat.left || seat.sitsOut) return 'left';
  return findRacer(room, id)?.status === 'solved' ? 'slowest' : 'missed';
}

export function withMatch(room: Room, change: (match: Match) => Partial<Match>): Room {
  if (!room.match) throw new Error('The log has an event of a match before any match began');
  return { ...room, match: { ...room.match, ...change(room.match) } };
}
