import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from './child.ts';
import { callRedis, startRedis, type RedisOptions, type RedisProcess } from './redis.ts';

const SLOTS = 16_384;
const MAX_WAIT_MS = 60_000;

interface ClusterOptions extends Pick<RedisOptions, 'program'> {
  shards?: number;
  /** For each shard. */
  replicas?: number;
  /** How long a primary is silent before a replica replaces it. */
  nodeTimeoutMs?: number;
}

export interface ClusterMember extends RedisProcess {
  id: string;
  busPort: number;
  options: RedisOptions;
}

type SlotRange = [first: number, last: number, ...servers: [host: string, port: number][]];

/** A real Redis Cluster on loopback. */
export class RedisClusterProcesses {
  /** Those that run. */
  readonly members = new Set<ClusterMember>();
  readonly #folder = mkdtempSync(join(tmpdir(), 'wordrace-cluster-'));
  readonly #options: Required<ClusterOptions>;

  static async start(options: ClusterOptions = {}): Promise<RedisClusterProcesses> {
    const cluster = new RedisClusterProcesses(options);
    await cluster.#form();
    return cluster;
  }

  private constructor({ shards = 3, replicas = 0, nodeTimeoutMs = 2000, program = 'redis' }: ClusterOptions) {
    this.#options = { shards, replicas, nodeTimeoutMs, program };
  }

  get url(): string {
    return this.#anyMember.url;
  }

  async primaries(): Promise<ClusterMember[]> {
    const ports = (await this.#ranges()).map(([, , primary]) => primary?.[1]);
    return [...this.members].filter(({ port }) => ports.includes(port));
  }

  slotOf(key: string): Promise<number> {
    return callRedis<number>(this.#anyMember, 'CLUSTER', 'KEYSLOT', key);
  }

  /** The primary of a slot, then its replicas. */
  async shardOf(slot: number): Promise<ClusterMember[]> {
    const range = (await this.#ranges()).find(([first, last]) => first <= slot && slot <= last);
    const [, , ...servers] = range ?? [0, 0];
    return servers.flatMap(([, port]) => [...this.members].filter((member) => member.port === port));
  }

  /** With SIGKILL. */
  async kill(member: ClusterMember): Promise<void> {
    this.members.delete(member);
    await member.kill();
  }

  /** Starts a killed member again, with no data. Wait until it has been replaced, or it empties its replicas. */
  async revive(member: ClusterMember): Promise<void> {
    this.members.add({ ...member, ...(await startRedis(member.options)) });
  }

  /** Resolves when every other member agrees that a killed or paused primary has no slots left. */
  async replaced(primary: ClusterMember): Promise<void> {
    const others = [...this.members].filter((member) => member !== primary);
    await until(async () => {
      const ranges = await Promise.all(others.map((member) => this.#ranges(member)));
      return ranges.flat().every(([, , server]) => server?.[1] !== primary.port);
    });
  }

  /** Moves a slot as `redis-cli --cluster reshard` does. `meanwhile` runs once its keys are on their new shard. */
  async moveSlot(slot: number, to: ClusterMember, meanwhile?: () => Promise<unknown>): Promise<void> {
    const [from] = await this.shardOf(slot);
    if (!from || from === to) return;
    await callRedis(to, 'CLUSTER', 'SETSLOT', slot, 'IMPORTING', from.id);
    await callRedis(from, 'CLUSTER', 'SETSLOT', slot, 'MIGRATING', to.id);
    for (;;) {
      const keys = await callRedis<string[]>(from, 'CLUSTER', 'GETKEYSINSLOT', slot, 100);
      if (keys.length === 0) break;
      await callRedis(from, 'MIGRATE', '127.0.0.1', to.port, '', 0, 5000, 'KEYS', ...keys);
    }
    await meanwhile?.();
    for (const member of new Set([to, from, ...(await this.primaries())]))
      await callRedis(member, 'CLUSTER', 'SETSLOT', slot, 'NODE', to.id);
  }

  /** Resolves when all members agree that every slot has a running primary, and every replica follows one. */
  async settled(): Promise<void> {
    await until(async () => {
      const views = await Promise.all([...this.members].map((member) => this.#viewOf(member)));
      return !views.includes(null) && new Set(views).size === 1;
    });
  }

  async stop(): Promise<void> {
    await Promise.all([...this.members].map((member) => this.kill(member)));
    rmSync(this.#folder, { recursive: true, force: true });
  }

  get #anyMember(): ClusterMember {
    const [member] = this.members;
    if (!member) throw new Error('The cluster has stopped');
    return member;
  }

  #ranges(member = this.#anyMember): Promise<SlotRange[]> {
    return callRedis<SlotRange[]>(member, 'CLUSTER', 'SLOTS');
  }

  /** Who serves what in one member's opinion, or null while it sees trouble. */
  async #viewOf(member: ClusterMember): Promise<string | null> {
    const [state, replication, ranges] = await Promise.all([
      callRedis(member, 'CLUSTER', 'INFO'),
      callRedis(member, 'INFO', 'replication'),
      this.#ranges(member),
    ]);
    const ports = ranges.map(([, , ...servers]) => servers.map(([, port]) => port));
    const listed = new Set(ports.flat());
    const isWhole =
      listed.size === this.members.size && [...this.members].every(({ port }) => listed.has(port));
    if (!isWhole || !state.includes('cluster_state:ok') || replication.includes('link_status:down'))
      return null;
    return ranges.map(([first], index) => `${first} ${ports[index]?.[0]}`).join();
  }

  async #form(): Promise<void> {
    const { shards, replicas } = this.#options;
    const all: ClusterMember[] = [];
    while (all.length < shards * (1 + replicas)) all.push(await this.#addMember());

    const primaries = all.slice(0, shards);
    const edge = (shard: number) => Math.round((shard * SLOTS) / shards);
    for (const [index, member] of all.entries()) {
      await callRedis(member, 'CLUSTER', 'SET-CONFIG-EPOCH', index + 1);
      if (index < shards)
        await callRedis(member, 'CLUSTER', 'ADDSLOTSRANGE', edge(index), edge(index + 1) - 1);
    }
    for (const [index, member] of all.entries())
      for (const { port, busPort } of all.slice(index + 1))
        await callRedis(member, 'CLUSTER', 'MEET', '127.0.0.1', port, busPort);
    for (const [index, member] of all.slice(shards).entries()) {
      const id = primaries[index % shards]?.id ?? '';
      await until(async () => (await callRedis(member, 'CLUSTER', 'NODES')).includes(id));
      await callRedis(member, 'CLUSTER', 'REPLICATE', id);
    }
    await this.settled();
  }

  async #addMember(): Promise<ClusterMember> {
    const [port, busPort] = await Promise.all([freePort(), freePort()]);
    const settings = {
      dir: mkdtempSync(join(this.#folder, 'member-')),
      'cluster-enabled': 'yes',
      'cluster-port': busPort,
      'cluster-announce-ip': '127.0.0.1',
      'cluster-node-timeout': this.#options.nodeTimeoutMs,
      'cluster-require-full-coverage': 'no',
      'repl-diskless-sync-delay': 0,
      // A replica is listed only once something has been replicated to it.
      'repl-ping-replica-period': 1,
    };
    const args = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
    const options = { port, args, program: this.#options.program };
    const server = await startRedis(options);
    const member = { ...server, id: await callRedis(server, 'CLUSTER', 'MYID'), busPort, options };
    this.members.add(member);
    return member;
  }
}

async function until(isDone: () => Promise<boolean>): Promise<void> {
  const giveUpAt = performance.now() + MAX_WAIT_MS;
  while (!(await isDone())) {
    if (performance.now() > giveUpAt) throw new Error('The Redis Cluster did not settle');
    await sleep(100);
  }
}
