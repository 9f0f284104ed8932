import {
  lastOutcome,
  liveRound,
  type LiveRound,
  type Match,
  type Racer,
  type Room,
  type RoundOutcome,
  type RoundSetup,
  type Seat,
} from '../../game/state.ts';
import type { StoredOutcome, StoredSnapshot } from './format-2.ts';

// Between a room in memory and its stored shape. Fields are named one by one, so nothing is stored by accident.

export function toSnapshot(room: Room): StoredSnapshot {
  const [round, outcome] = [liveRound(room), lastOutcome(room)];
  return {
    kind: room.kind,
    code: room.code,
    retiredCodes: room.retiredCodes,
    watchCode: room.watchCode,
    shareCode: room.shareCode,
    castCode: room.castCode,
    host: room.host,
    hostHasSat: room.hostHasSat,
    standInId: room.standInId,
    isLocked: room.isLocked,
    removed: room.removed.map(({ id, tokenHash, seat, racer }) => {
      return { id, tokenHash, seat: seat && toStoredSeat(seat), racer: racer && toStoredRacer(racer) };
    }),
    lapsed: room.lapsed.map(({ seat, at }) => ({ seat: toStoredSeat(seat), at })),
    recordings: room.recordings,
    attempt: room.attempt,
    settings: room.settings,
    hostWordsUsed: room.hostWordsUsed,
    usedAnswers: room.usedAnswers,
    seats: room.seats.map(toStoredSeat),
    nextOrder: room.nextOrder,
    tableRounds: room.tableRounds,
    tableHasTeams: room.tableHasTeams,
    teamShuffles: room.teamShuffles,
    match: room.match && toStoredMatch(room.match),
    liveRound: round && toStoredRound(round),
    outcome: outcome && toStoredOutcome(outcome),
  };
}

export function fromSnapshot({ liveRound: round, outcome, ...rest }: StoredSnapshot): Room {
  return { round: outcome ? fromStoredOutcome(outcome) : round, ...rest };
}

export function toStoredOutcome(outcome: RoundOutcome): StoredOutcome {
  const { isLastCall, timeLimitSeconds, endedAt, matchFirstRound, replayKey } = outcome;
  const racers = outcome.racers.map(
    ({ id, name, bot, team, status, gaveUp, gaveUpMs, guesses, place, points }) => {
      return { id, name, bot, team, status, gaveUp, gaveUpMs, guesses, place, points };
    },
  );
  return {
    isLastCall,
    timeLimitSeconds,
    endedAt,
    matchFirstRound,
    replayKey,
    racers,
    ...toStoredSetup(outcome),
  };
}

export function fromStoredOutcome(stored: StoredOutcome): RoundOutcome {
  return { phase: 'results', ...stored };
}

function toStoredSeat(seat: Seat) {
  const { id, tokenHash, bot, name, typedName, character } = seat;
  const person = { id, tokenHash, bot, name, typedName, character };
  const { team, order, seatedAt, firstRound, left, sitsOut, totals } = seat;
  return { ...person, team, order, seatedAt, firstRound, left, sitsOut, totals };
}

function toStoredMatch(match: Match) {
  const { format, firstRound, replayKey, rounds, teams, isOver, isHeld, nextAt } = match;
  const entrants = match.entrants.map(({ id, points, wins, team, outInRound, outBecause, place }) => {
    return { id, points, wins, team, outInRound, outBecause, place };
  });
  return { format, firstRound, replayKey, rounds, entrants, teams, isOver, isHeld, nextAt };
}

function toStoredRound(round: LiveRound) {
  const racers = round.racers.map(toStoredRacer);
  return {
    phase: round.phase,
    isLastCall: round.isLastCall,
    pausedAt: round.pausedAt,
    racers,
    ...toStoredSetup(round),
  };
}

function toStoredRacer({ id, status, gaveUp, gaveUpMs, script, guesses, place }: Racer) {
  return { id, status, gaveUp, gaveUpMs, script, guesses, place };
}

function toStoredSetup(round: RoundSetup) {
  const { language, answer, spelling, clue, definition, hostWord, anyLetters } = round;
  const word = { language, answer, spelling, clue, definition, hostWord, anyLetters };
  const { number, maxGuesses, hardMode, ranking, blind, startsAt, endsAt, challengeKey } = round;
  return { number, ...word, maxGuesses, hardMode, ranking, blind, startsAt, endsAt, challengeKey };
}
