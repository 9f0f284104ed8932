import type { RedisConnection } from '../connection/redis-connection.ts';
import { roomKeys } from '../redis-scripts.ts';

const MAX_REMEMBERED = 10_000;
const MAX_RETRIES_AT_ONCE = 500;

/**
 * Removes this node's headcount from the rooms that it has left. A headcount lasts as long as its node, so one that
 * stayed behind would show people who have gone.
 */
export class Departures {
  readonly #commands: RedisConnection;
  readonly #node: string;
  /** The latest last. */
  readonly #left = new Set<string>();
  readonly #pending = new Set<string>();

  constructor(commands: RedisConnection, node: string) {
    this.#commands = commands;
    this.#node = node;
  }

  leave(roomId: string): Promise<void> {
    this.cancel(roomId);
    const [oldest] = this.#left.add(roomId);
    if (oldest && this.#left.size > MAX_REMEMBERED) this.cancel(oldest);
    return this.#remove(roomId);
  }

  cancel(roomId: string): void {
    this.#left.delete(roomId);
    this.#pending.delete(roomId);
  }

  /** Redis may have come back with older data, and old headcounts in it. */
  repeatAll(): void {
    for (const roomId of this.#left) this.#pending.add(roomId);
  }

  retry(): void {
    for (const roomId of [...this.#pending].slice(-MAX_RETRIES_AT_ONCE)) void this.#remove(roomId);
  }

  async #remove(roomId: string): Promise<void> {
    const { log, headcounts } = roomKeys(roomId);
    this.#pending.delete(roomId);
    try {
      await this.#commands.run(this.#commands.client.syncRoom(log, headcounts, this.#node, '', 0));
    } catch {
      if (this.#left.has(roomId)) this.#pending.add(roomId);
    }
  }
}
