import type { Logger } from 'pino';
import type { RedisConnection } from '../connection/redis-connection.ts';
import { LEASES_KEY } from '../redis-scripts.ts';
import { ClockCheck } from './clock-check.ts';

/** How long a node counts as alive after its last heartbeat. */
export const LEASE_MS = 8000;

/** This node's one lease, and which other nodes hold theirs. */
export class Leases {
  readonly #commands: RedisConnection;
  readonly #node: string;
  readonly #logger: Logger;
  readonly #onLapse: () => void;
  readonly #clock: ClockCheck;
  /** Whether each may publish. */
  #alive = new Map<string, boolean>();
  /** When `#alive` was asked for. */
  #askedAt = -Infinity;
  /** After an outage, the others need time to take their leases again. */
  #trustedFrom = -Infinity;
  #current: Promise<void> = Promise.resolve();
  #next: Promise<void> | null = null;
  #isReleased = false;

  /** `onLapse` is called when others may have taken this node for dead. */
  constructor(commands: RedisConnection, node: string, logger: Logger, onLapse: () => void) {
    this.#commands = commands;
    this.#node = node;
    this.#logger = logger;
    this.#onLapse = onLapse;
    this.#clock = new ClockCheck(logger);
  }

  /** False while some node's news has to be read from its rooms. */
  get canAllPublish(): boolean {
    return ![...this.#alive.values()].includes(false);
  }

  isAlive(node: string): boolean {
    return this.#alive.has(node);
  }

  /** Only a list that was asked for after the node was heard of can show that it is dead, and not just new. */
  isDead(node: string, heardAt: number): boolean {
    return !this.#alive.has(node) && this.#askedAt > Math.max(heardAt, this.#trustedFrom);
  }

  /** Resolves after a renewal that was sent since this call, whether or not it worked. */
  renew(): Promise<void> {
    this.#next ??= this.#current = this.#current.then(() => {
      this.#next = null;
      return this.#renew().catch(() => this.#distrust());
    });
    return this.#next;
  }

  /** If this fails, the lease runs out by itself. */
  release(): void {
    this.#isReleased = true;
    this.#commands.run(this.#commands.client.hdel(LEASES_KEY, this.#node)).catch(() => {});
  }

  async #renew(): Promise<void> {
    if (this.#isReleased) return;
    const [askedAt, sentAt] = [performance.now(), Date.now()];
    const [redisTime, wasHeld, ...nodes] = await this.#commands.run(
      this.#commands.client.renewLease(LEASES_KEY, this.#node, LEASE_MS),
    );
    this.#clock.compare(sentAt, redisTime);
    if (!wasHeld && this.isAlive(this.#node)) this.#distrust();
    const couldPublish = this.#alive.get(this.#node) ?? true;
    this.#alive = new Map(nodes.map(([node, canPublish]) => [node, canPublish === '1']));
    this.#askedAt = askedAt;
    if (couldPublish && !this.#alive.get(this.#node))
      this.#logger.warn(
        'This Redis user may not publish on wordrace:*, so every node has to poll every room.',
      );
    if (!wasHeld) this.#onLapse();
  }

  #distrust(): void {
    this.#trustedFrom = performance.now() + LEASE_MS;
  }
}
