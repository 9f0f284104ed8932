import { RoomGoneError } from '../errors.ts';
import type { Entry, Logs, Write } from '../logs.ts';
import type { Topology } from './connection/topology.ts';
import { roomKeys, type StreamEntry } from './redis-scripts.ts';

const toEntry = ([id, [, data = '']]: StreamEntry): Entry => ({ version: parseInt(id), data });

/** A room's log is one stream, and its outcomes are one hash. */
export class RedisLogs implements Logs {
  readonly #redis: Topology;
  readonly #client: Topology['commands']['client'];
  readonly #node: string;

  /** `node` goes out with each append, so that this node can ignore its own. */
  constructor(redis: Topology, node: string) {
    this.#redis = redis;
    this.#client = redis.commands.client;
    this.#node = node;
  }

  async create(roomId: string, data: string, lifeMs: number): Promise<void> {
    const { log } = roomKeys(roomId);
    await this.#redis.write(log, this.#client.beginRoom(log, data, lifeMs));
  }

  async read(roomId: string, afterVersion: number): Promise<Entry[]> {
    const { log } = roomKeys(roomId);
    const found = await this.#redis.read(log, this.#client.xrange(log, `${afterVersion}-0`, '+'));
    if (found.length === 0) throw new RoomGoneError();
    return found.map(toEntry).filter(({ version }) => version > afterVersion);
  }

  async append(
    roomId: string,
    expectedVersion: number,
    { data, trims, outcomes, oldestRound = 0, follows = '' }: Write,
  ): Promise<Entry[]> {
    const { log, headcounts, outcomes: outcomesKey } = roomKeys(roomId);
    const keys = outcomes.length > 0 || oldestRound > 0 ? [log, headcounts, outcomesKey] : [log, headcounts];
    const args = [this.#node, expectedVersion, follows, data];
    if (trims || keys.length > 2)
      args.push(Number(trims), oldestRound, ...outcomes.flatMap((outcome) => [outcome.round, outcome.data]));
    const missed = await this.#redis.write(log, this.#client.appendToRoom(keys.length, ...keys, ...args));
    if (!missed) throw new RoomGoneError();
    return missed.map(toEntry);
  }

  readOutcome(roomId: string, round: number): Promise<string | null> {
    return this.#redis.commands.run(this.#client.hget(roomKeys(roomId).outcomes, String(round)));
  }

  async renew(roomId: string, lifeMs: number): Promise<void> {
    const { log, outcomes, headcounts } = roomKeys(roomId);
    await this.#redis.commands.run(
      Promise.all([log, outcomes, headcounts].map((key) => this.#client.prolong(key, lifeMs))),
    );
  }
}
