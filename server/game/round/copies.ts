import type { LiveRound, Racer, Room } from '../state.ts';

// Every guess copies these three. On Node 20 a spread takes many times the instructions, and gives its copy a hidden
// class of its own, which slows all the code that reads it. `Required` makes a forgotten field a type error.

export function copyRoom(room: Room, round: LiveRound): Required<Room> {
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
    removed: room.removed,
    lapsed: room.lapsed,
    recordings: room.recordings,
    attempt: room.attempt,
    settings: room.settings,
    hostWordsUsed: room.hostWordsUsed,
    usedAnswers: room.usedAnswers,
    seats: room.seats,
    nextOrder: room.nextOrder,
    tableRounds: room.tableRounds,
    tableHasTeams: room.tableHasTeams,
    teamShuffles: room.teamShuffles,
    match: room.match,
    round,
  };
}

export function copyRound(round: LiveRound, racers: Racer[]): Required<LiveRound> {
  return {
    number: round.number,
    language: round.language,
    answer: round.answer,
    spelling: round.spelling,
    clue: round.clue,
    definition: round.definition,
    hostWord: round.hostWord,
    anyLetters: round.anyLetters,
    maxGuesses: round.maxGuesses,
    hardMode: round.hardMode,
    ranking: round.ranking,
    blind: round.blind,
    startsAt: round.startsAt,
    endsAt: round.endsAt,
    challengeKey: round.challengeKey,
    phase: round.phase,
    isLastCall: round.isLastCall,
    pausedAt: round.pausedAt,
    racers,
  };
}

export function copyRacer(
  { id, gaveUp, gaveUpMs, script }: Racer,
  guesses: Racer['guesses'],
  status: Racer['status'],
  place: Racer['place'],
): Racer {
  const copy: Required<Omit<Racer, 'script'>> = { id, status, gaveUp, gaveUpMs, guesses, place };
  return script ? { script, ...copy } : copy;
}
