import { randomInt } from 'node:crypto';
import { ROOM_DAMAGED, ROOM_NOT_FOUND, UNAVAILABLE } from '../../shared/protocol/errors.ts';
import type { Command, Reply } from '../game/commands.ts';
import type { Presence } from '../game/context.ts';
import { AT_ONCE } from '../game/deadline.ts';
import { play, type Step } from '../game/play.ts';
import type { Room } from '../game/state.ts';
import { slowestBatchMs } from '../limits/costs.ts';
import { DamagedRoomError, RoomGoneError, StoreDownError } from '../store/errors.ts';
import type { Subscription } from '../store/peers.ts';
import { ReactionBatcher } from './broadcast/reaction-batcher.ts';
import { RoomPresence } from '../presence/room-presence.ts';
import { FanOut } from './broadcast/fan-out.ts';
import { Lifetime } from './lifetime.ts';
import { peerListener } from './peer-listener.ts';
import { RoomLog, type Change } from './room-log.ts';
import { isRude } from './rude-names.ts';
import type { RoomDeps } from './room-deps.ts';
import type { Audience, Viewer } from './broadcast/viewer.ts';

/** How long a batch may keep losing to other writers before its senders are told to try again. */
const CONFLICT_TIMEOUT_MS = 2000;
const RETRY_MS = 1000;
const REACTIONS_MS = 200;
const MAX_BATCH = 32;
/** An event takes time in proportion to the seats, so a batch in a larger room has fewer. */
const maxEventsIn = ({ seats }: Room) => 10_000 / Math.max(50, seats.length);
/** An empty room stays loaded this long, which covers a reload and the gap inside a handshake. */
export const LINGER_MS = 5000;

interface Request {
  command: Command;
  reply: (reply: Reply) => void;
  sender?: Viewer;
}

/** Runs one live room: takes all waiting commands, decides them, stores the result, and only then tells anyone. */
export class RoomRunner {
  readonly #log: RoomLog;
  readonly #deps: RoomDeps;
  readonly #presence: RoomPresence;
  readonly #fanOut: FanOut;
  readonly #lifetime: Lifetime;
  readonly reactions = new ReactionBatcher(
    () => REACTIONS_MS,
    (counts) => {
      this.#fanOut.reactions.add(counts);
      this.#peers?.shareReactions(counts);
    },
  );
  readonly #onStop: () => void;

  #queue: Request[] = [];
  #refreshing: (() => void)[] = [];
  #draining: Promise<void> | null = null;
  #hasWork = false;
  #stopped = false;
  /** A failure that repeats at each retry is logged once. */
  #isFailing = false;
  #timer: { at: number; cancel(): void } | null = null;
  /** The room's next deadline, or after a failure the time to try again. */
  #dueAt = 0;
  /** The room that `#dueAt` was found for. Null once anyone has come or gone since. */
  #dueFor: Room | null = null;
  #lastUsed = 0;
  #peers: Subscription | undefined;

  static async open(
    roomId: string,
    audience: Audience,
    deps: RoomDeps,
    onStop: () => void,
  ): Promise<RoomRunner> {
    await deps.work.turn(roomId);
    const runner = new RoomRunner(await RoomLog.load(deps.store.logs, roomId), audience, deps, onStop);
    const listener = peerListener({
      log: runner.#log,
      presence: runner.#presence,
      fanOut: runner.#fanOut,
      wake: () => runner.#wake(),
    });
    try {
      runner.#peers = await deps.store.peers.subscribe(roomId, listener);
    } catch (error) {
      await runner.stop();
      throw error;
    }
    runner.#use();
    return runner;
  }

  private constructor(log: RoomLog, audience: Audience, deps: RoomDeps, onStop: () => void) {
    this.#log = log;
    this.#deps = deps;
    this.#onStop = onStop;
    this.#presence = new RoomPresence(deps.clock, (who) => {
      this.#dueFor = null;
      this.#fanOut.notePresence(who);
    });
    this.#fanOut = new FanOut(log.room, this.#presence, audience);
    this.#lifetime = new Lifetime(log.roomId, deps);
  }

  /** As far as this node knows. Good for a first check, never for a decision. */
  get room(): Room {
    return this.#log.room;
  }

  get presence(): Presence {
    return this.#presence;
  }

  submit(command: Command, reply: (reply: Reply) => void, sender?: Viewer): void {
    if (this.#stopped) return reply(UNAVAILABLE);
    this.#queue.push({ command, reply, sender });
    this.#use();
  }

  /** Resolves once the room is up to date and whatever is overdue has been settled. */
  refresh(): Promise<void> {
    if (this.#stopped) return Promise.resolve();
    this.#use();
    // One batch, not the end of the drain: a busy room might never come to rest.
    return new Promise((resolve) => this.#refreshing.push(resolve));
  }

  /** False when the runner has stopped since the handshake found it. */
  attach(viewer: Viewer): boolean {
    if (this.#stopped) return false;
    this.#presence.connect(viewer.playerId);
    this.#fanOut.add(viewer);
    this.#peers?.reportHeadcount();
    this.#use();
    return true;
  }

  detach(viewer: Viewer): void {
    if (!this.#fanOut.remove(viewer)) return;
    this.#presence.disconnect(viewer.playerId, this.room);
    this.#peers?.reportHeadcount();
    this.#use();
  }

  /** Takes no more commands, and resolves when those already taken have their replies. */
  async stop(): Promise<void> {
    if (this.#stopped) return;
    this.#stopped = true;
    this.#timer?.cancel();
    this.#onStop();
    await Promise.all([this.#draining, this.#peers?.stop()]);
  }

  #use(): void {
    this.#lastUsed = this.#deps.clock.now();
    this.#wake();
  }

  #wake(): void {
    if (this.#stopped || !this.#peers) return;
    this.#hasWork = true;
    this.#draining ??= this.#drain();
  }

  async #drain(): Promise<void> {
    // No batch runs inside the call that woke it, and commands that arrive together share one.
    await Promise.resolve();
    while (this.#hasWork) {
      if (!this.#hasOnlyGuesses()) await this.#deps.work.turn(this.#log.roomId, slowestBatchMs(this.room));
      this.#hasWork = false;
      const batch = this.#queue.splice(0, MAX_BATCH);
      const refreshing = this.#refreshing.splice(0);
      let isSettled = true;
      try {
        isSettled = await this.#run(batch);
        this.#isFailing = false;
      } catch (error) {
        this.#fail([...batch.splice(0), ...this.#queue.splice(0)], error);
      }
      this.#deps.reporter.report(this.#log.roomId, this.room);
      this.#queue.unshift(...batch);
      if (isSettled) for (const resolve of refreshing) resolve();
      else this.#refreshing = this.#refreshing.concat(refreshing);
      this.#hasWork ||= !isSettled || this.#queue.length > 0;
    }
    this.#draining = null;
    if (this.#stopped) return;
    this.#lifetime.renew(this.#log.room);
    this.#sleep();
  }

  /** A few guesses cost about what reading them did, so they do not wait for a turn. */
  #hasOnlyGuesses(): boolean {
    return (
      this.#queue.length <= MAX_BATCH &&
      this.#dueAt > this.#deps.clock.now() &&
      this.#queue.every(({ command }) => command.type === 'guess')
    );
  }

  /** Leaves in `batch` the commands that it had no time for. False when overdue deadlines are left too. */
  async #run(batch: Request[]): Promise<boolean> {
    const { language } = this.room.settings;
    if (!this.#deps.dictionaries.isLoaded(language)) await this.#deps.dictionaries.load(language);

    const commands = batch.map(({ command }) => command);
    const giveUpAt = performance.now() + CONFLICT_TIMEOUT_MS;

    if (this.#log.hasNews) this.#publish(await this.#log.takeNews());

    do {
      const context = {
        now: this.#deps.clock.now(),
        random: randomInt,
        dictionaries: this.#deps.dictionaries,
        isRude,
        presence: this.#presence,
      };
      const { room } = this.#log;
      const knownDueAt = room === this.#dueFor ? this.#dueAt : AT_ONCE;
      const result = play(room, commands, context, maxEventsIn(room), knownDueAt);
      this.#dueAt = result.dueAt;
      this.#dueFor = result.room;
      const hasEvents = result.steps.length > 0;
      if (!hasEvents && batch.length === 0) return true;

      const began = performance.now();
      const missed = await (hasEvents ? this.#log.append(result) : this.#confirm());
      if (hasEvents) this.#deps.metrics.appendSeconds.observe((performance.now() - began) / 1000);
      if (missed.length === 0) {
        const answered = batch.splice(0, result.replies.length);
        result.replies.forEach((reply, index) => answered[index]?.reply(reply));
        this.#publish(result.steps, (cause) => answered[commands.indexOf(cause)]?.sender);
        this.#count(result.steps);
        return result.dueAt > context.now;
      }
      this.#publish(missed);
    } while (performance.now() < giveUpAt);

    throw new Error('Other writers kept the room too busy');
  }

  /** With nothing to store there is no conflict to show that this node is behind, so it has to ask. */
  #confirm(): Change[] | Promise<Change[]> {
    return this.#deps.store.peers.isAlone ? [] : this.#log.catchUp();
  }

  #publish(changes: readonly Change[], senderOf?: (command: Command) => Viewer | undefined): void {
    for (const { event, room } of changes) if (event) this.#presence.noteEvent(event, room);
    this.#fanOut.publish(changes, senderOf);
  }

  #count(stored: readonly Step[]): void {
    const { metrics, logger } = this.#deps;
    for (const { event, room } of stored) {
      if (event.type === 'guessed') metrics.guesses.inc();
      if (event.type !== 'round-ended') continue;
      logger.debug(
        { room: this.#log.roomId, round: room.round?.number, racers: event.placings.length },
        'round ended',
      );
    }
  }

  #fail(batch: Request[], error: unknown): void {
    const isDamaged = error instanceof DamagedRoomError;
    const final = isDamaged ? ROOM_DAMAGED : error instanceof RoomGoneError ? ROOM_NOT_FOUND : null;
    for (const { reply } of batch) reply(final ?? UNAVAILABLE);
    if (isDamaged) this.#deps.logger.error({ err: error, room: this.#log.roomId }, 'closed a damaged room');
    if (final) {
      void this.stop();
      for (const viewer of [...this.#fanOut.viewers]) viewer.dismiss(final.error);
      return;
    }
    this.#dueAt = this.#deps.clock.now() + RETRY_MS;
    this.#dueFor = null;
    this.#presence.restartGraces();
    if (error instanceof StoreDownError || this.#isFailing) return;
    this.#isFailing = true;
    this.#deps.logger.error({ err: error, room: this.#log.roomId }, 'could not run a batch');
  }

  /** Sleeps until the next deadline. An empty room is unloaded, and settles when it is next opened. */
  #sleep(): void {
    const { clock } = this.#deps;
    const unloadAt = this.#fanOut.viewers.size === 0 ? this.#lastUsed + LINGER_MS : Infinity;
    if (unloadAt <= clock.now()) return void this.stop();

    const at = Math.min(this.#dueAt, unloadAt, this.#lifetime.dueAt);
    if (at === this.#timer?.at) return;
    this.#timer?.cancel();
    const cancel = clock.at(at, () => {
      this.#timer = null;
      this.#wake();
    });
    this.#timer = { at, cancel };
  }
}
