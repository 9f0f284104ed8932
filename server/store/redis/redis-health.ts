import type { EventEmitter } from 'node:events';
import { HEARTBEAT_MS, type Topology } from './connection/topology.ts';

const PROBE_KEY = 'wordrace:health';
/** Enough keys to reach a second shard of any cluster. */
const SPARE_KEYS = Array.from({ length: 8 }, (_, index) => `${PROBE_KEY}:${index}`);
/** However many ask, Redis is probed at most this often. */
export const PROBE_PAUSE_MS = 1000;

/** Whether Redis takes writes. */
export class RedisHealth {
  readonly #redis: Topology;
  readonly #timer: NodeJS.Timeout;
  #latest: { at: number; result: Promise<void> } | null = null;

  constructor(redis: Topology) {
    this.#redis = redis;
    const checkQuietly = () => void this.check().catch(() => {});
    const events: EventEmitter = redis.commands.client;
    events.on('close', () => (this.#latest = null));
    events.on('ready', () => {
      this.#latest = null;
      checkQuietly();
    });
    this.#timer = setInterval(checkQuietly, HEARTBEAT_MS);
  }

  /** Rejects unless a recent write went through. Out of memory or read-only, Redis still answers PING. */
  check(): Promise<void> {
    const at = performance.now();
    if (!this.#latest || at - this.#latest.at >= PROBE_PAUSE_MS) this.#latest = { at, result: this.#probe() };
    return this.#latest.result;
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  async #probe(): Promise<void> {
    try {
      await this.#write(PROBE_KEY);
    } catch (error) {
      if (this.#redis.shards.length < 2) throw error;
      // Every node would fail with one shard, and a balancer would then close the rooms on the others too.
      await Promise.any(SPARE_KEYS.map((key) => this.#write(key)));
    }
    this.#redis.commands.noteWritable();
  }

  /** Not a script: Redis 6.2 lets those write while it is short of replicas. */
  #write(key: string): Promise<unknown> {
    const { commands } = this.#redis;
    return commands.run(
      Promise.all([commands.client.set(key, '', 'PX', PROBE_PAUSE_MS), commands.client.del(key)]),
    );
  }
}
