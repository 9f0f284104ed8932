import type { Connection } from './engine-internals.ts';
import { writeFrame, writeFrames, type Frame } from './frames.ts';
import type { GameSocket } from './socket-server.ts';

const RESOLVED = Promise.resolve();

/** One socket, with the events that it has not been sent yet. */
export class Recipient {
  readonly socket: GameSocket;
  readonly #conn: Connection;
  #waiting: Frame[] | null = null;

  constructor(socket: GameSocket) {
    this.socket = socket;
    this.#conn = socket.conn;
  }

  /** At once, unless it has to follow something that waits. */
  send(frame: Frame): void {
    if (this.#waiting) this.#waiting.push(frame);
    else writeFrame(this.#conn, frame);
  }

  /** Keeps it until `flush`. */
  hold(frame: Frame): void {
    if (this.#waiting) this.#waiting.push(frame);
    else this.#waiting = [frame];
  }

  /** Lets an ack leave in one write with the patch that follows it. That saves a system call, and puts the rivals first. */
  sendWithNext(frame: Frame): void {
    this.hold(frame);
    // `queueMicrotask` costs several times as much.
    void RESOLVED.then(() => this.flush());
  }

  /** Call before sending the socket anything directly, which would otherwise overtake what waits. */
  flush(): void {
    const frames = this.#waiting;
    this.#waiting = null;
    if (frames) writeFrames(this.#conn, frames);
  }

  discard(): void {
    this.#waiting = null;
  }
}
