import { nanoid } from 'nanoid';
import type { Directory } from '../directory.ts';
import type { Logs } from '../logs.ts';
import type { Topology } from './connection/topology.ts';
import { PROBE_PAUSE_MS } from './redis-health.ts';

const SCRATCH_LIFE_MS = 10_000;

/**
 * Whether the Redis user may run what a race needs, found by using a scratch room that soon expires.
 * Once it has passed, that is done again only after Redis has denied some command.
 */
export class RedisPermissions {
  readonly #commands: Topology['commands'];
  readonly #logs: Logs;
  readonly #directory: Directory;
  #denialsWhenPassed = -1;
  #latest: { at: number; result: Promise<void> } | null = null;

  constructor({ commands }: Topology, logs: Logs, directory: Directory) {
    this.#commands = commands;
    this.#logs = logs;
    this.#directory = directory;
  }

  async check(): Promise<void> {
    if (this.#denialsWhenPassed === this.#commands.denials) return;
    const at = performance.now();
    if (!this.#latest || at - this.#latest.at >= PROBE_PAUSE_MS) this.#latest = { at, result: this.#probe() };
    await this.#latest.result;
  }

  async #probe(): Promise<void> {
    const { denials } = this.#commands;
    const id = `health-${nanoid()}`;
    try {
      await this.#directory.find({ name: id });
      await this.#logs.create(id, '', SCRATCH_LIFE_MS);
      await this.#logs.append(id, 1, { data: '', trims: true, outcomes: [{ round: 1, data: '' }] });
      await this.#logs.read(id, 0);
      await this.#logs.readOutcome(id, 1);
      this.#denialsWhenPassed = denials;
    } catch (error) {
      // Any other failure may be of one shard alone, which `RedisHealth` judges.
      if (this.#commands.denials > denials) throw error;
    }
  }
}
