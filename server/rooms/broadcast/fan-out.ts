import { problem, REMOVED } from '../../../shared/protocol/errors.ts';
import type { RoomView } from '../../../shared/protocol/views.ts';
import type { RoomEvent } from '../../game/events.ts';
import type { Command } from '../../game/commands.ts';
import { CAST_ENDED } from '../../game/host/casting.ts';
import { findSeat, type Room } from '../../game/state.ts';
import { publicView, seatView } from '../../game/views/room-view.ts';
import { isLarge } from '../../limits/costs.ts';
import type { Who } from '../../presence/room-presence.ts';
import { LetterFeed } from './letter-feed.ts';
import { PendingPatch, type ShownPresence } from './pending-patch.ts';
import type { Change } from '../room-log.ts';
import { ReactionBatcher } from './reaction-batcher.ts';
import type { Audience, Viewer } from './viewer.ts';

/** An event costs a write for each viewer, so the pause between patches grows with the audience. */
const pauseFor = (viewers: number) => Math.min(viewers * 0.2, Math.max(130, viewers * 0.1));
/** The pause after a whole `room` that no change of phase asked for. */
const RESEND_PAUSE_PER_SEAT_MS = 4;
const BUSY_PAUSE_MS = 10;

const LEFT = problem('left');

/** Tells one room's viewers on this node what has been stored. */
export class FanOut {
  /** From this node and the others. */
  readonly reactions: ReactionBatcher = new ReactionBatcher(
    () => 2 * pauseFor(this.#viewers.size),
    (counts) => (this.#audience.isBusy() ? this.reactions.add(counts) : this.#audience.showReactions(counts)),
  );
  readonly #audience: Audience;
  readonly #presence: ShownPresence;
  readonly #viewers = new Set<Viewer>();
  readonly #bySeat = new Map<string, Viewer[]>();
  readonly #letters = new LetterFeed();
  #room: Room;
  #pending: PendingPatch | null = null;
  /** Shared between spectators who arrive together. The next patch says who has come and gone since. */
  #lastView: { of: Room; view: RoomView } | null = null;
  #quietUntil = 0;
  #noResendUntil = 0;
  #isOut = false;

  constructor(room: Room, presence: ShownPresence, audience: Audience) {
    this.#room = room;
    this.#presence = presence;
    this.#audience = audience;
  }

  get viewers(): ReadonlySet<Viewer> {
    return this.#viewers;
  }

  add(viewer: Viewer): void {
    const { playerId } = viewer;
    this.#viewers.add(viewer);
    if (playerId !== null) this.#bySeat.set(playerId, [...this.#viewersOf(playerId), viewer]);
    viewer.welcome(
      playerId === null && this.#lastView?.of === this.#room ? this.#lastView.view : this.#view(),
    );
    if (playerId !== null) this.#showSeat(playerId, [viewer]);
    this.#letters.offer([viewer], this.#room);
    this.#letters.send(this.#room);
    this.#dismissCasters([viewer]);
  }

  /** False for a viewer that was never added. */
  remove(viewer: Viewer): boolean {
    const { playerId } = viewer;
    if (playerId !== null) {
      const others = this.#viewersOf(playerId).filter((other) => other !== viewer);
      if (others.length > 0) this.#bySeat.set(playerId, others);
      else this.#bySeat.delete(playerId);
    }
    this.#letters.remove(viewer);
    return this.#viewers.delete(viewer);
  }

  notePresence(who: Who): void {
    this.#patch().notePresence(who);
    this.#flushLater();
  }

  setOutage(isOut: boolean): void {
    if (isOut !== this.#isOut) this.#audience.showOutage(isOut);
    this.#isOut = isOut;
  }

  /** `senderOf` names the socket behind a command: its ack has told it already. */
  publish(changes: readonly Change[], senderOf?: (command: Command) => Viewer | undefined): void {
    for (const { event, room, cause } of changes) {
      const isNewRound = room.round?.number !== this.#room.round?.number;

      if (!event || isNewRound || room.round?.phase !== this.#room.round?.phase) {
        this.#flush();
        this.#room = room;
        this.#audience.showRoom(this.#view());
        if (!event || isNewRound) {
          this.#showSeats();
          this.#restartLetters();
        }
        continue;
      }

      this.#patch().noteEvent(event, room);
      this.#room = room;
      this.#tellSeat(event, cause && senderOf?.(cause));
      this.#noteLetters(event);
    }
    // A row is what rivals wait for, so a quiet room does not even leave it until the end of this turn.
    if (this.#pending?.hasRows && this.#waitFor(this.#pending) < 1) this.#flush();
    this.#flushLater();
  }

  #tellSeat(event: RoomEvent, sender: Viewer | undefined): void {
    if (event.type === 'guessed' || event.type === 'left') {
      const told = event.type === 'guessed' ? sender : undefined;
      const untold = this.#viewersOf(event.playerId).filter((viewer) => viewer !== told);
      if (untold.length > 0) this.#showSeat(event.playerId, untold);
    } else if (event.type === 'seat-released') {
      for (const viewer of this.#viewersOf(event.playerId)) {
        if (event.why === 'left') viewer.dismiss(LEFT);
        else viewer.restart();
      }
    } else if (event.type === 'removed') {
      for (const viewer of this.#viewersOf(event.playerId)) viewer.dismiss(REMOVED.error);
    } else if (event.type === 'code-changed') {
      this.#showSeats();
    }
  }

  #noteLetters(event: RoomEvent): void {
    if (event.type === 'guessed') {
      this.#letters.noteGuess(event, this.#room);
      if (event.status === 'solved') this.#letters.offer(this.#viewersOf(event.playerId), this.#room);
    } else if (event.type === 'cast-changed') {
      this.#dismissCasters(this.#viewers);
    } else if (event.type === 'readmitted') {
      this.#letters.startOver(this.#viewers, this.#room);
    }
  }

  #restartLetters(): void {
    this.#dismissCasters(this.#viewers);
    this.#letters.startOver(this.#viewers, this.#room);
    this.#letters.send(this.#room);
  }

  /** Those whose code has been retired. */
  #dismissCasters(viewers: Iterable<Viewer>): void {
    for (const viewer of viewers)
      if (viewer.castCode !== null && viewer.castCode !== this.#room.castCode)
        viewer.dismiss(CAST_ENDED.error);
  }

  #viewersOf(playerId: string): readonly Viewer[] {
    return this.#bySeat.get(playerId) ?? [];
  }

  #view(): RoomView {
    // Without the rows that are waiting, or a newcomer would get them twice: in `room`, then in the patch.
    const room = this.#pending?.hasRows ? { ...this.#room, round: this.#pending.roundBefore } : this.#room;
    const view = publicView(room, this.#presence, this.#presence.spectators);
    if (isLarge(room)) this.#lastView = { of: this.#room, view };
    return view;
  }

  #showSeats(): void {
    for (const [playerId, viewers] of this.#bySeat) this.#showSeat(playerId, viewers);
  }

  #showSeat(playerId: string, viewers: readonly Viewer[]): void {
    const seat = findSeat(this.#room, playerId);
    const view = seatView(this.#room, playerId);
    for (const viewer of viewers) {
      // The seat lapsed just as its player came back. Connecting again restores it.
      if (!seat) viewer.restart();
      else if (seat.left) viewer.dismiss(LEFT);
      else viewer.showSeat(view);
    }
  }

  #patch(): PendingPatch {
    return (this.#pending ??= new PendingPatch(this.#room.round));
  }

  #flushLater(): void {
    const patch = this.#pending;
    if (!patch || patch.isScheduled) return;
    patch.isScheduled = true;
    const flushWhenDue = () => {
      if (this.#pending !== patch) return;
      const wait = this.#waitFor(patch);
      if (wait < 1) this.#flush();
      else setTimeout(flushWhenDue, wait).unref();
    };
    setImmediate(flushWhenDue);
  }

  /** A quiet room sends within this turn of the event loop; a busy one gathers changes until its pause is over. */
  #waitFor({ needsWholeRoom }: PendingPatch): number {
    const dueAt = Math.max(this.#quietUntil, needsWholeRoom ? this.#noResendUntil : 0);
    return Math.max(dueAt - performance.now(), this.#audience.isBusy() ? BUSY_PAUSE_MS : 0);
  }

  #flush(): void {
    const patch = this.#pending;
    if (!patch) return;
    this.#pending = this.#lastView = null;
    this.#quietUntil = performance.now() + pauseFor(this.#viewers.size);
    if (patch.needsWholeRoom) {
      this.#noResendUntil = performance.now() + this.#room.seats.length * RESEND_PAUSE_PER_SEAT_MS;
      this.#audience.showRoom(this.#view());
    } else {
      this.#audience.showProgress(patch.build(this.#room, this.#presence));
    }
    this.#letters.send(this.#room);
  }
}
