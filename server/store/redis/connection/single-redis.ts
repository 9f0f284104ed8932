import type { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { StartupError } from '../../../startup-error.ts';
import { NEEDS_CLUSTER, type RedisAddress } from './options.ts';
import { RedisConnection } from './redis-connection.ts';
import type { Topology, TopologyListener } from './topology.ts';

const SHARD = 'primary';

/** One primary, or a name that leads to the current one. */
export class SingleRedis implements Topology {
  readonly commands: RedisConnection<Redis>;
  readonly shards = [SHARD];
  readonly #address: RedisAddress;
  readonly #logger: Logger;

  constructor(address: RedisAddress, logger: Logger) {
    this.#address = address;
    this.#logger = logger;
    this.commands = RedisConnection.toServer(address, logger.child({ connection: 'commands' }));
  }

  open(): Promise<void> {
    return this.commands.connect(async () => {
      const cluster = await this.commands.client.cluster('INFO').catch(() => '');
      if (Number(/cluster_size:(\d+)/.exec(cluster)?.[1]) > 1) throw new StartupError(NEEDS_CLUSTER);
    });
  }

  watch(listener: TopologyListener): void {
    const { client } = this.commands;
    client.once('ready', () => client.on('ready', () => listener.onReconnect(SHARD)));
  }

  slotOf(): number {
    return 0;
  }

  shardOf(): string {
    return SHARD;
  }

  connectTo(): RedisConnection<Redis> {
    return RedisConnection.toServer(this.#address, this.#logger.child({ connection: 'hints' }));
  }

  write<Result>(_key: string, command: Promise<Result>): Promise<Result> {
    return this.commands.run(command);
  }

  read<Result>(_key: string, command: Promise<Result>): Promise<Result> {
    return this.commands.run(command);
  }
}
