import { nanoid } from 'nanoid';
import type { Logger } from 'pino';
import type { Store } from '../store.ts';
import type { RedisAddress } from './connection/options.ts';
import { RedisCluster } from './connection/redis-cluster.ts';
import { SingleRedis } from './connection/single-redis.ts';
import type { Topology } from './connection/topology.ts';
import { RedisPeers } from './peers/redis-peers.ts';
import { RedisDirectory } from './redis-directory.ts';
import { RedisHealth } from './redis-health.ts';
import { RedisLogs } from './redis-logs.ts';
import { RedisPermissions } from './redis-permissions.ts';
import { defineScripts } from './redis-scripts.ts';

/** Rooms in one Redis or a cluster, for any number of nodes. */
export class RedisStore implements Store {
  readonly logs: RedisLogs;
  readonly directory: RedisDirectory;
  readonly peers: RedisPeers;
  readonly #redis: Topology;
  readonly #health: RedisHealth;
  readonly #permissions: RedisPermissions;

  constructor(address: RedisAddress, logger: Logger) {
    const node = nanoid(10);
    this.#redis = address.isCluster ? new RedisCluster(address, logger) : new SingleRedis(address, logger);
    defineScripts(this.#redis.commands.client);
    this.#health = new RedisHealth(this.#redis);
    this.logs = new RedisLogs(this.#redis, node);
    this.directory = new RedisDirectory(this.#redis);
    this.#permissions = new RedisPermissions(this.#redis, this.logs, this.directory);
    this.peers = new RedisPeers(this.#redis, node, logger);
  }

  async open(): Promise<void> {
    await this.#redis.open();
    await this.peers.open();
  }

  async ping(): Promise<void> {
    await this.#health.check();
    await this.#permissions.check();
  }

  async close(): Promise<void> {
    this.#health.stop();
    await Promise.all([this.peers.close(), this.#redis.commands.close()]);
  }
}
