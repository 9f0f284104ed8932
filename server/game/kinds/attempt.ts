import { DEFAULT_RULES, hidesNames } from '../../../shared/protocol/settings.ts';
import { hostWordFrom } from '../../../shared/rules/host-words.ts';
import { roundRules, type RoundRules } from '../../../shared/trials/standings.ts';
import type { RoomEvent, RoomPlan } from '../events.ts';
import { shownFinishers } from '../round/outcome.ts';
import type { Room, RoundOutcome } from '../state.ts';
import type { Kind } from './kind.ts';
import { privateRoom } from './private.ts';

const MAX_RECORDINGS = 100;

/** One try at a round that others have raced, against their recordings. Racing again makes it a private room. */
export const attempt: Kind = {
  ...privateRoom,
  // Its time goes into a table that others share.
  mayHost: (room, command) => command.type !== 'pause' && privateRoom.mayHost(room, command),
  // It is raced under the rules that its recordings were made with.
  hasFixedRules: ({ round }) => round === null,
  afterResults: ({ seats }) => [
    { type: 'kind-changed', kind: 'private' },
    ...seats
      .filter(({ bot }) => bot === 'recording')
      .map(({ id }): RoomEvent => ({ type: 'bot-dropped', playerId: id })),
  ],
  // The round's own, and those of the latest to take up the challenge.
  maxRecordings: MAX_RECORDINGS + 20,
  shownAs: 'challenge',
};

/** Whether starting this round would make a private room of an attempt, whatever else is sent before it is decided. */
export function makesRoomPrivate(room: Room, round: number): boolean {
  return room.kind === 'attempt' && round > 1;
}

export function rulesOf(outcome: RoundOutcome): RoundRules {
  return roundRules({ ...outcome, wordLength: outcome.answer.length });
}

/** An attempt at a round of the room `source`. Nothing in it leads back to that room. */
export function planAttempt(outcome: RoundOutcome, source: Room, newId: () => string): RoomPlan {
  const recordings = shownFinishers(outcome, source)
    .filter(({ guesses }) => guesses.length > 0)
    .slice(0, MAX_RECORDINGS)
    .map(({ name, guesses }) => ({
      id: newId(),
      name,
      script: guesses.map(({ word, timeMs }) => ({ word, timeMs })),
    }));
  return {
    kind: 'attempt',
    settings: {
      ...DEFAULT_RULES,
      ...rulesOf(outcome),
      words: [hostWordFrom(outcome)],
      anyLetters: outcome.anyLetters,
      generatedNames: hidesNames(source.settings),
    },
    recordings,
  };
}
