import { Cluster, Command, type ClusterNode, type Redis } from 'ioredis';
import type { Logger } from 'pino';
import { connectionOptions, retryDelay, type RedisAddress } from './options.ts';
import { ignoreLaterErrors, RedisConnection } from './redis-connection.ts';
import { ReplicaWait } from './replica-wait.ts';
import type { Topology, TopologyListener } from './topology.ts';

const REFRESH_MS = 5000;

const shardName = ({ options }: Redis) => `${options.host}:${options.port}`;

/** A Redis Cluster. Its replication is asynchronous, so a write counts only once the shard's replicas have it. */
export class RedisCluster implements Topology {
  readonly commands: RedisConnection<Cluster>;
  shards: string[] = [];
  readonly #address: RedisAddress;
  readonly #logger: Logger;
  readonly #waits = new Map<string, ReplicaWait>();

  constructor(address: RedisAddress, logger: Logger) {
    this.#address = address;
    this.#logger = logger;
    const { hostname, port, username, password } = new URL(address.url);
    const named = { host: hostname.replace(/[[\]]/g, ''), port: Number(port || 6379) };
    const startupNodes: ClusterNode[] = [named];
    const client = new Cluster(startupNodes, {
      enableOfflineQueue: false,
      // That check fails in silence, where a command says what is wrong.
      enableReadyCheck: false,
      clusterRetryStrategy: retryDelay,
      // A tenth of a second each, while a slot moves or a primary is away.
      maxRedirections: 8,
      slotsRefreshInterval: REFRESH_MS,
      // A certificate is for a name, so the name is kept.
      dnsLookup: (name, done) => done(null, name),
      redisOptions: {
        ...connectionOptions(address),
        username: decodeURIComponent(username),
        password: decodeURIComponent(password),
      },
    });
    client.on('+node', (server: Redis) => {
      ignoreLaterErrors(server);
      this.#waits.set(shardName(server), new ReplicaWait(server));
    });
    client.on('-node', (server: Redis) => {
      if (this.#waits.get(shardName(server))?.primary === server) this.#waits.delete(shardName(server));
    });
    client.on('refresh', () => {
      this.shards = client.nodes('master').map(shardName);
      // After losing every connection the client starts again from this list, and the named server may be long gone.
      startupNodes.splice(
        1,
        Infinity,
        ...client.nodes().map(({ options: { host, port } }) => ({ host, port })),
      );
      // A range of slots shares one array, so a redirect for one slot would misname the primary of them all,
      // and a write could wait for the replicas of another shard.
      client.slots = client.slots.map((servers) => [...servers]);
    });
    this.commands = new RedisConnection(client, logger.child({ connection: 'commands' }));
  }

  async open(): Promise<void> {
    // A cluster's client hides why it cannot connect, a bad certificate included, so a plain one asks too.
    const named = RedisConnection.toServer(this.#address, this.#logger.child({ connection: 'first' }));
    const { client } = this.commands;
    const close = () => void named.close();
    const checked = named.connect();
    client.once('ready', () => void checked.then(close, close)).once('end', close);
    await Promise.all([checked, this.commands.connect(() => checked)]);
  }

  watch(listener: TopologyListener): void {
    this.commands.client
      .on('-node', (server: Redis) => listener.onReconnect(shardName(server)))
      .on('refresh', () => listener.onRefresh());
  }

  slotOf(key: string): number {
    return new Command('get', [key]).getSlot();
  }

  shardOf(slot: number): string {
    return this.#serversOf(slot)[0] ?? '';
  }

  connectTo(shard: string): RedisConnection<Redis> {
    const { protocol, username, password } = new URL(this.#address.url);
    const host = shard.replace(/^(.*:.*)(:\d+)$/, '[$1]$2');
    const url = new URL(`${protocol}//${host}`);
    Object.assign(url, { username, password });
    const logger = this.#logger.child({ connection: 'hints', shard });
    return RedisConnection.toServer(this.#address, logger, url.href);
  }

  write<Result>(key: string, command: Promise<Result>): Promise<Result> {
    return this.commands.run(this.#replicated(this.slotOf(key), command));
  }

  async read<Result>(key: string, command: Promise<Result>): Promise<Result> {
    // WAIT covers only what its own connection wrote, and all before that.
    const [result] = await this.write(key, Promise.all([command, this.commands.client.rewriteExpiry(key)]));
    return result;
  }

  async #replicated<Result>(slot: number, command: Promise<Result>): Promise<Result> {
    const before = this.#serversOf(slot);
    const result = await command;
    const after = this.#serversOf(slot);
    // If the slot changed hands meanwhile, either may have run the command.
    await Promise.all((before[0] === after[0] ? [after] : [before, after]).map((shard) => this.#wait(shard)));
    return result;
  }

  async #wait([primary = '', ...replicas]: string[]): Promise<void> {
    const wait = this.#waits.get(primary);
    if (!wait) throw new Error(`The connection to ${primary} was lost`);
    if (replicas.length > 0) await wait.forReplicas(replicas.length);
  }

  /** The primary, then the replicas that the cluster does not think have failed. A copy, as a redirect changes it. */
  #serversOf(slot: number): string[] {
    return [...(this.commands.client.slots[slot] ?? [])];
  }
}
