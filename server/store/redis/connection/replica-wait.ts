import type { Redis } from 'ioredis';

/** WAIT holds up the connection's other commands, so it has to end well within their timeout. */
const WAIT_MS = 500;
const RECOUNT_MS = 1000;

/** Waits until one primary's replicas have all that this connection wrote. Writes that come together share one WAIT. */
export class ReplicaWait {
  readonly primary: Redis;
  #current: Promise<unknown> = Promise.resolve();
  #next: Promise<void> | null = null;
  /** A replica that is down or still loading is not waited for, once the primary has said so. */
  #online = Infinity;
  #countedAt = -Infinity;

  constructor(primary: Redis) {
    this.primary = primary;
  }

  /** `listed` is how many replicas the cluster knows of. Rejects if one is connected but behind. */
  forReplicas(listed: number): Promise<void> {
    if (!this.#next) {
      this.#next = this.#current.then(() => {
        this.#next = null;
        return this.#wait(listed);
      });
      this.#current = this.#next.catch(() => {});
    }
    return this.#next;
  }

  async #wait(listed: number): Promise<void> {
    if (this.#online < listed && performance.now() - this.#countedAt > RECOUNT_MS) {
      const online = await this.#countOnline();
      // Only a wait that fell short may lower it: a primary that has just been replaced has lost its replicas too,
      // and needs that long to hear of it.
      this.#online = Math.max(this.#online, online);
    }
    const wanted = Math.min(listed, this.#online);
    if (wanted === 0) return;
    const reached = await this.primary.wait(wanted, WAIT_MS);
    if (reached >= wanted) return;
    this.#online = await this.#countOnline();
    if (reached < this.#online) throw new Error('A replica is behind its primary');
  }

  async #countOnline(): Promise<number> {
    const [role, , replicas] = await this.primary.role();
    if (role !== 'master') throw new Error('The primary has been replaced');
    this.#countedAt = performance.now();
    return (replicas as unknown[]).length;
  }
}
