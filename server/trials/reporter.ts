import type { Logger } from 'pino';
import { lastOutcome, type Attempt, type Room, type RoundOutcome } from '../game/state.ts';
import { newPlayerId } from '../rooms/identity.ts';
import { isRude } from '../rooms/rude-names.ts';
import { RoomGoneError, StoreDownError } from '../store/errors.ts';
import type { Store } from '../store/store.ts';
import { decodeOutcome } from '../store/upgrades/codec.ts';
import type { Change, Documents } from './documents.ts';
import { TRIAL_KINDS } from './trial-kinds.ts';
import {
  noteKeyOf,
  personOf,
  RESULT,
  TRIAL,
  withLines,
  withOpen,
  withoutOpen,
  withRecording,
  type Trial,
} from './trial.ts';

const RETRY_MS = 1000;

/**
 * Tells a trial when an attempt has started, and how it ended. Each is sent after the room has stored it, again until it
 * arrives, and again whenever the room is loaded. The trial ignores a repeat, so a crash loses and doubles nothing.
 */
export class Reporter {
  readonly #documents: Documents;
  readonly #store: Store;
  readonly #logger: Logger;
  /** A room keeps one `Attempt` for as long as it is loaded. */
  readonly #sent = new WeakMap<Attempt, { hasEnded: boolean; done: Promise<void> }>();
  #isStopped = false;

  constructor({ documents, store, logger }: { documents: Documents; store: Store; logger: Logger }) {
    this.#documents = documents;
    this.#store = store;
    this.#logger = logger;
  }

  /** Resolves when the trial knows what this room does, or a try has failed. */
  report(roomId: string, room: Room): Promise<void> | undefined {
    const { attempt, round } = room;
    if (!attempt?.tokenHash || !round || this.#isStopped) return;
    const hasEnded = round.number > 1 || round.phase === 'results';
    const sent = this.#sent.get(attempt);
    if (sent && (sent.hasEnded || !hasEnded)) return sent.done;

    const { tokenHash } = attempt;
    const done = this.#documents
      .update(attempt.trialId, TRIAL, (trial) =>
        this.#apply(trial, roomId, room, { ...attempt, tokenHash }, hasEnded),
      )
      .then(
        () => {},
        (error: unknown) => {
          if (error instanceof RoomGoneError) return;
          if (!(error instanceof StoreDownError))
            return this.#logger.error({ err: error, room: roomId }, 'could not report an attempt');
          this.#sent.delete(attempt);
          setTimeout(() => void this.report(roomId, room), RETRY_MS).unref();
        },
      );
    this.#sent.set(attempt, { hasEnded, done });
    return done;
  }

  stop(): void {
    this.#isStopped = true;
  }

  async #apply(
    trial: Trial,
    roomId: string,
    room: Room,
    { trialId, tokenHash, link }: Attempt & { tokenHash: string },
    hasEnded: boolean,
  ): Promise<Change<Trial> | null> {
    const person = personOf(tokenHash);
    const key = noteKeyOf(person);
    const first = trial.open.find((attempt) => attempt.person === person);
    if (first ? first.roomId !== roomId || !hasEnded : await this.#documents.readNote(trialId, key))
      return null;
    if (!hasEnded) return { value: withOpen(trial, roomId, person) };

    const seat = [...room.seats, ...room.removed.flatMap((one) => one.seat ?? [])].find(
      (one) => one.tokenHash === tokenHash,
    );
    const racer = (await this.#firstOutcome(roomId, room))?.racers.find(({ id }) => id === seat?.id);
    const script = racer?.guesses.map(({ word, timeMs }) => ({ word, timeMs })) ?? [];
    const result = {
      guesses: script.length,
      timeMs: racer?.status === 'solved' ? (script.at(-1)?.timeMs ?? null) : null,
    };
    let value = withoutOpen(trial, roomId);
    const { isPassedOn, isAmongStrangers } = TRIAL_KINDS[link.kind];
    const sender = isPassedOn && { playerId: racer?.id };
    // Someone who watched a friend race in their place has seen the word, so that was their attempt, with no line.
    if (racer) value = withLines(value, [{ person, name: racer.name, ...sender, ...result }], 'after');
    // Rivals see a recording's letters at their results.
    const isFit =
      !isAmongStrangers || !script.some(({ word }) => word !== room.round?.answer && isRude(word));
    if (racer && script.length > 0 && isFit)
      value = withRecording(value, { id: newPlayerId(), person, name: racer.name, script });
    return { value, note: { key, data: RESULT.encode(result) } };
  }

  async #firstOutcome(roomId: string, room: Room): Promise<RoundOutcome | null> {
    if (room.round?.number === 1) return lastOutcome(room);
    const data = await this.#store.logs.readOutcome(roomId, 1);
    return data === null ? null : decodeOutcome(data);
  }
}
