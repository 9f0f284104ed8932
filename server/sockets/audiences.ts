import type { Letters, RoomView } from '../../shared/protocol/views.ts';
import type { WorkQueue } from '../limits/work-queue.ts';
import type { Audience } from '../rooms/broadcast/viewer.ts';
import { encodeEvent, type Frame } from './frames.ts';
import type { Recipient } from './recipient.ts';

/** How long one room may write to its sockets before other rooms get a turn. */
const SLICE_MS = 1;
/** How many sockets are written to between looks at the clock. */
const AT_ONCE = 8;

/** One room's sockets on this node. A small room is written to at once, and a crowd in slices, players first. */
class RoomSockets {
  readonly all = new Set<Recipient>();
  isBusy = false;
  readonly #players = new Set<Recipient>();
  readonly #spectators = new Set<Recipient>();
  readonly #nextTurn: () => Promise<void>;

  constructor(nextTurn: () => Promise<void>) {
    this.#nextTurn = nextTurn;
  }

  send(frame: Frame, recipients: Iterable<Recipient>): void {
    if (!this.isBusy && this.all.size <= AT_ONCE) {
      for (const recipient of recipients) recipient.send(frame);
      return;
    }
    for (const recipient of recipients) {
      recipient.hold(frame);
      (recipient.socket.data.playerId === null ? this.#spectators : this.#players).add(recipient);
    }
    if (!this.isBusy) this.#writeSlice();
  }

  #writeSlice(): void {
    const endsAt = performance.now() + SLICE_MS;
    this.isBusy = !(writeUntil(endsAt, this.#players) && writeUntil(endsAt, this.#spectators));
    if (this.isBusy) void this.#nextTurn().then(() => this.#writeSlice());
  }
}

/** True when it has emptied the set. */
function writeUntil(endsAt: number, behind: Set<Recipient>): boolean {
  let written = 0;
  for (const recipient of behind) {
    if (++written % AT_ONCE === 0 && performance.now() > endsAt) return false;
    behind.delete(recipient);
    recipient.flush();
  }
  return true;
}

/** Sends rooms' events to their sockets. Socket.IO's own broadcast writes to a whole crowd without a break. */
export class Audiences {
  readonly #work: WorkQueue;
  readonly #rooms = new Map<string, RoomSockets>();
  readonly #frames = new WeakMap<object, Frame>();

  constructor(work: WorkQueue) {
    this.#work = work;
  }

  of(roomId: string): Audience {
    const send = (encode: () => Frame) => {
      const sockets = this.#rooms.get(roomId);
      sockets?.send(encode(), sockets.all);
    };
    return {
      isBusy: () => this.#rooms.get(roomId)?.isBusy ?? false,
      showRoom: (view) => send(() => this.#frameOf('room', view)),
      showProgress: (patch) => send(() => encodeEvent('progress', patch)),
      showReactions: (counts) => send(() => encodeEvent('reactions', counts)),
      showOutage: (isOut) => send(() => encodeEvent('outage', { isOut })),
    };
  }

  welcome(recipient: Recipient, view: RoomView): void {
    const { roomId } = recipient.socket.data;
    const sockets = this.#rooms.get(roomId) ?? new RoomSockets(() => this.#work.turn(`sending ${roomId}`));
    this.#rooms.set(roomId, sockets);
    sockets.all.add(recipient);
    sockets.send(this.#frameOf('room', view), [recipient]);
  }

  sendTo(recipient: Recipient, frame: Frame): void {
    this.#rooms.get(recipient.socket.data.roomId)?.send(frame, [recipient]);
  }

  sendLetters(recipient: Recipient, letters: Letters): void {
    this.sendTo(recipient, this.#frameOf('letters', letters));
  }

  remove(recipient: Recipient): void {
    const { roomId } = recipient.socket.data;
    const sockets = this.#rooms.get(roomId);
    recipient.discard();
    if (sockets?.all.delete(recipient) && sockets.all.size === 0) this.#rooms.delete(roomId);
  }

  /** For a payload that is sent more than once. */
  #frameOf(name: 'room' | 'letters', payload: RoomView | Letters): Frame {
    const frame = this.#frames.get(payload) ?? encodeEvent(name, payload);
    this.#frames.set(payload, frame);
    return frame;
  }
}
