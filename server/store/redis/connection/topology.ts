import type { Redis } from 'ioredis';
import type { RedisConnection } from './redis-connection.ts';

export const HEARTBEAT_MS = 2500;

export interface TopologyListener {
  /** The connection to this shard was lost, and what answers next may have less than it had. */
  onReconnect(shard: string): void;
  /** Slots may have other shards now. */
  onRefresh(): void;
}

/** All that differs between one Redis and a cluster. One Redis is one shard with one slot. */
export interface Topology {
  readonly commands: RedisConnection;
  /** Each is named by its primary. */
  readonly shards: readonly string[];
  /** Rejects with a StartupError for a fault that only the operator can cure. */
  open(): Promise<void>;
  watch(listener: TopologyListener): void;
  /** One command or script may touch only keys of one slot. */
  slotOf(key: string): number;
  shardOf(slot: number): string;
  /** A connection of its own to a shard, for subscribing. */
  connectTo(shard: string): RedisConnection<Redis>;
  /** Runs a command on this key, and resolves once what it wrote is as safe as it will get. */
  write<Result>(key: string, command: Promise<Result>): Promise<Result>;
  /** The same for a read that an ack may rest on: it can see a write whose own wait failed. */
  read<Result>(key: string, command: Promise<Result>): Promise<Result>;
}
