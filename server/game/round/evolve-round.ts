import type { CountdownBegan, RoundEvent } from '../events.ts';
import { liveRound, type LiveRound, type Racer, type Room, type RoundOutcome } from '../state.ts';
import { withMatch, withStanding } from '../match/evolve-match.ts';
import { noScores } from '../match/team-scores.ts';
import { copyRacer, copyRoom, copyRound } from './copies.ts';
import { isWin, outcomeOf } from './outcome.ts';

/** The part of `evolve` that concerns rounds and matches. */
export function evolveRound(room: Room, event: RoundEvent): Room {
  switch (event.type) {
    case 'countdown-began':
      return enter(beginRound(room, event), event.racerIds, event.scripts);
    case 'race-began':
      return withRound(room, () => ({ phase: 'racing' }));
    case 'entered':
      return enter(room, [event.playerId]);
    case 'guessed':
      return withGuess(room, event);
    case 'gave-up':
      return withRound(room, ({ racers }) => ({
        racers: racers.map((racer) =>
          racer.id === event.playerId
            ? { ...racer, status: 'failed', gaveUp: true, gaveUpMs: event.timeMs }
            : racer,
        ),
      }));
    case 'paused':
      return withRound(room, () => ({ pausedAt: event.at }));
    case 'resumed':
      return withRound(room, () => ({ pausedAt: null, startsAt: event.startsAt, endsAt: event.endsAt }));
    case 'last-call':
      return withRound(room, () => ({ isLastCall: true, endsAt: event.endsAt }));
    case 'round-ended': {
      const { nextAt } = event;
      const ranked = withStanding(withOutcome(room, outcomeOf(room, event)), event.standing);
      return withMatch(ranked, ({ isHeld }) => ({ isOver: nextAt === null, nextAt: isHeld ? null : nextAt }));
    }
    case 'hold-changed':
      return withMatch(room, () => ({ isHeld: event.isHeld, nextAt: event.nextAt }));
    case 'match-ended':
      return withMatch(withStanding(room, event.standing), () => ({ isOver: true, nextAt: null }));
  }
}

/** Takes a player out of the round in play, where later solvers move up. A finished round stays as it is. */
export function withoutRacer(room: Room, id: string): Room {
  const racer = liveRound(room)?.racers.find((one) => one.id === id);
  if (!racer) return room;
  const from = racer.place && racer.place + 1;
  return withRound(room, ({ racers }) => ({
    racers: racers.filter((one) => one !== racer).map((one) => shifted(one, from, -1)),
  }));
}

export function withRacerBack(room: Room, racer: Racer): Room {
  return withRound(room, ({ racers }) => ({
    racers: [...racers.map((one) => shifted(one, racer.place, 1)), racer],
  }));
}

function withGuess(room: Room, { playerId, guess, status, place }: RoundEvent & { type: 'guessed' }): Room {
  const round = roundInPlay(room);
  const racers = round.racers.map((racer) =>
    racer.id === playerId
      ? copyRacer(racer, [...racer.guesses, guess], status, place)
      : shifted(racer, place, 1),
  );
  return copyRoom(room, copyRound(round, racers));
}

function shifted(racer: Racer, from: number | null, by: number): Racer {
  return from !== null && racer.place !== null && racer.place >= from
    ? { ...racer, place: racer.place + by }
    : racer;
}

function beginRound(room: Room, { round, startsOver, newMatch }: CountdownBegan): Room {
  const { answer, hostWord, number } = round;
  const stillUsed = startsOver
    ? room.usedAnswers.filter(({ length }) => length !== answer.length)
    : room.usedAnswers;
  const match = newMatch
    ? {
        firstRound: number,
        entrants: [],
        teams: noScores(room.settings.teams),
        isOver: false,
        isHeld: false,
        nextAt: null,
        ...newMatch,
      }
    : room.match && { ...room.match, isHeld: false, nextAt: null };
  return {
    ...room,
    recordings: [],
    hostWordsUsed: room.hostWordsUsed + Number(hostWord),
    usedAnswers: stillUsed.includes(answer) ? stillUsed : [...stillUsed, answer],
    match,
    round: { phase: 'countdown', isLastCall: false, pausedAt: null, racers: [], ...round },
  };
}

function enter(room: Room, ids: string[], scripts: CountdownBegan['scripts'] = {}): Room {
  const racer = (id: string): Racer => ({
    id,
    status: 'playing',
    gaveUp: false,
    gaveUpMs: null,
    ...(Object.hasOwn(scripts, id) && { script: scripts[id] }),
    guesses: [],
    place: null,
  });
  const entered = withRound(room, ({ racers }) => ({ racers: [...racers, ...ids.map(racer)] }));
  return withMatch(entered, ({ entrants }) => {
    const known = new Set(entrants.map(({ id }) => id));
    const teams = new Map(room.seats.map(({ id, team }) => [id, team]));
    const fresh = ids
      .filter((id) => !known.has(id))
      .map((id) => ({
        id,
        points: 0,
        wins: 0,
        team: teams.get(id) ?? null,
        outInRound: null,
        outBecause: null,
        place: null,
      }));
    return { entrants: [...entrants, ...fresh] };
  });
}

/** The outcome takes the round's place, and its points are added to the match and the running table. */
function withOutcome(room: Room, outcome: RoundOutcome): Room {
  const finishers = new Map(outcome.racers.map((finisher) => [finisher.id, finisher]));
  const credit = <Tally extends { points: number; wins: number }>(tally: Tally, id: string): Tally => {
    const finisher = finishers.get(id);
    return finisher
      ? { ...tally, points: tally.points + finisher.points, wins: tally.wins + Number(isWin(finisher)) }
      : tally;
  };
  const seats = room.seats.map((seat) =>
    finishers.has(seat.id)
      ? { ...seat, totals: { ...credit(seat.totals, seat.id), rounds: seat.totals.rounds + 1 } }
      : seat,
  );
  const removed = room.removed.map((one) => (one.racer ? { ...one, racer: null } : one));
  return withMatch(
    {
      ...room,
      round: outcome,
      seats,
      removed,
      tableRounds: room.tableRounds + 1,
      tableHasTeams: room.tableHasTeams || room.settings.teams > 0,
    },
    ({ entrants }) => ({
      entrants: entrants.map((entrant) => credit(entrant, entrant.id)),
    }),
  );
}

function roundInPlay(room: Room): LiveRound {
  const round = liveRound(room);
  if (!round) throw new Error('The log has an event of a round while none is in play');
  return round;
}

function withRound(room: Room, change: (round: LiveRound) => Partial<LiveRound>): Room {
  const round = roundInPlay(room);
  return copyRoom(room, { ...round, ...change(round) });
}
