import { randomInt } from 'node:crypto';
import type { Ack } from '../../shared/protocol/errors.ts';
import { generateName } from '../../shared/languages/generated-names.ts';
import type { LanguageCode } from '../../shared/languages/index.ts';
import type { Clock } from '../clock.ts';
import type { RoomPlan } from '../game/events.ts';
import type { Attempt } from '../game/state.ts';
import type { Dictionaries } from '../rooms/dictionaries.ts';
import { hashToken } from '../rooms/identity.ts';
import type { RoomRunner } from '../rooms/room-runner.ts';
import type { Created, Rooms } from '../rooms/rooms.ts';
import type { Store } from '../store/store.ts';
import type { Change, Documents } from './documents.ts';
import type { Reporter } from './reporter.ts';
import type { Asker } from './standings.ts';
import { TRIAL_KINDS } from './trial-kinds.ts';
import { noteKeyOf, personOf, RESULT, TRIAL, withLines, withoutOpen, type Trial } from './trial.ts';

/** Reading a trial looks into this many of its open attempts, at most this often. */
const CHECKED_AT_ONCE = 8;
const CHECK_EVERY_MS = 2000;
const MAX_REMEMBERED_CHECKS = 10_000;

export interface TrialDeps {
  documents: Documents;
  dictionaries: Dictionaries;
  reporter: Reporter;
  rooms: Rooms;
  store: Store;
  clock: Clock;
}

export const personWith = (token: string) => personOf(hashToken(token));

/** What a challenge, the daily race and a league's day have in common: attempts, and the trial that they report to. */
export class Trials {
  readonly #deps: TrialDeps;
  readonly #checks = new Map<string, { at: number; next: number }>();

  constructor(deps: TrialDeps) {
    this.#deps = deps;
  }

  /** Makes a room for an attempt, with the trial's recordings in it. */
  async newAttempt(token: string, plan: RoomPlan, lifeMs?: number): Promise<Ack<Created>> {
    const created = await this.#deps.rooms.create(token, plan, lifeMs);
    return created.ok ? this.#enter(created.roomId) : created;
  }

  /** A token's only attempt, which `allow` may refuse if it would be new. It lasts until `expiresAt`. */
  async onlyAttempt(
    token: string,
    plan: RoomPlan & { attempt: Attempt },
    expiresAt: number,
    allow?: () => Promise<Ack>,
  ): Promise<Ack<Created>> {
    const { rooms, store, clock } = this.#deps;
    const code = { name: `attempt ${plan.attempt.trialId} ${personWith(token)}` };
    const found = await store.directory.find(code);
    if (found) return this.#enter(found);
    const allowed = await allow?.();
    if (allowed && !allowed.ok) return allowed;

    const lifeMs = expiresAt - clock.now();
    const created = await rooms.create(token, plan, lifeMs);
    if (!created.ok) return created;
    // If another request got there first, this room is never found, and expires.
    const isFirst = await store.directory.claim([code], created.roomId, lifeMs);
    return isFirst ? this.#enter(created.roomId) : this.onlyAttempt(token, plan, expiresAt, allow);
  }

  /** Gives an attempt that has not started the recordings that its trial has by now. */
  meetRivals(runner: RoomRunner): Promise<Ack> {
    const { attempt, round } = runner.room;
    return this.#deps.rooms.orFailure(async () => {
      if (!attempt || round) return { ok: true };
      const { recordings } = await this.#deps.documents.read(attempt.trialId, TRIAL);
      const rivals = await TRIAL_KINDS[attempt.link.kind].rivals(attempt, recordings, this.#deps);
      return rivals.ok
        ? new Promise((resolve) => runner.submit({ type: 'meet', recordings: rivals.recordings }, resolve))
        : rivals;
    });
  }

  /** The trial, and what it has of the person who asks. `language` is that of its word. */
  async read(
    trialId: string,
    language: LanguageCode,
    person: string | null,
  ): Promise<{ trial: Trial; asker: Asker }> {
    const { documents } = this.#deps;
    let trial = await documents.read(trialId, TRIAL);
    const due = this.#dueForCheck(trialId, trial, person);
    if (due.length > 0) {
      await Promise.all(due.map(({ roomId }) => this.#check(trialId, roomId, language)));
      trial = await documents.read(trialId, TRIAL);
    }
    const isOpen = trial.open.some((attempt) => attempt.person === person);
    const note = person && !isOpen ? await documents.readNote(trialId, noteKeyOf(person)) : null;
    const result = note ? RESULT.decode(note) : null;
    return { trial, asker: { person, result } };
  }

  async #enter(roomId: string): Promise<Ack<Created>> {
    const entered = await this.#deps.rooms.watch(roomId);
    if (!entered.ok) return entered;
    const met = await this.meetRivals(entered.runner);
    const { code, watchCode } = entered.runner.room;
    return met.ok ? { ok: true, roomId, code, watchCode } : met;
  }

  /** The asker's own attempt, and a few of the others in turn. */
  #dueForCheck(trialId: string, { open }: Trial, person: string | null): Trial['open'] {
    const now = this.#deps.clock.now();
    const own = open.filter((attempt) => attempt.person === person);
    const { at = -Infinity, next = 0 } = this.#checks.get(trialId) ?? {};
    if (open.length === 0 || now - at < CHECK_EVERY_MS) return own;
    if (this.#checks.size >= MAX_REMEMBERED_CHECKS) this.#checks.clear();
    const start = next < open.length ? next : 0;
    this.#checks.set(trialId, { at: now, next: start + CHECKED_AT_ONCE });
    return [...new Set([...own, ...open.slice(start, start + CHECKED_AT_ONCE)])];
  }

  /** A room that nobody is in does nothing by itself. Its time may be up, or its node may have died before it reported. */
  async #check(trialId: string, roomId: string, language: LanguageCode): Promise<void> {
    const { rooms, reporter, documents } = this.#deps;
    const entered = await rooms.watch(roomId);
    if (entered.ok) await reporter.report(roomId, entered.runner.room);
    else if (['room-not-found', 'room-damaged'].includes(entered.error.code))
      await documents.update(trialId, TRIAL, (trial) => countAbandoned(trial, roomId, language));
  }
}

/** An attempt whose room has gone counts as not solved. Its rows and its name went with the room. */
function countAbandoned(trial: Trial, roomId: string, language: LanguageCode): Change<Trial> | null {
  const person = trial.open.find((attempt) => attempt.roomId === roomId)?.person;
  if (!person) return null;
  const result = { guesses: 0, timeMs: null };
  return {
    value: withLines(
      withoutOpen(trial, roomId),
      [{ person, name: generateName(randomInt, language), ...result }],
      'after',
    ),
    note: { key: noteKeyOf(person), data: RESULT.encode(result) },
  };
}
