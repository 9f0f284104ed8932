import type { Logger } from 'pino';
import type { PeerListener, Peers, Subscription } from '../../peers.ts';
import { HEARTBEAT_MS, type Topology } from '../connection/topology.ts';
import { checkVersions } from './check-versions.ts';
import { Departures } from './departures.ts';
import { Hints } from './hints.ts';
import { Leases } from './leases.ts';
import { RoomSubscription, type SubscriptionDeps } from './room-subscription.ts';

/**
 * The other nodes, heard through one channel for each room. A room talks to Redis when something changes or a message
 * may have been missed. Otherwise a heartbeat costs the same however many rooms there are.
 */
export class RedisPeers implements Peers {
  readonly isAlone = false;
  readonly #redis: Topology;
  readonly #hints: Hints;
  readonly #leases: Leases;
  readonly #departures: Departures;
  readonly #deps: SubscriptionDeps;
  readonly #rooms = new Map<string, RoomSubscription>();
  /** The shards whose rooms have all been told to sync since the last heartbeat. */
  readonly #troubled = new Set<string>();
  readonly #timer = setInterval(() => this.#onHeartbeat(), HEARTBEAT_MS);
  #hasSeenDamage = false;

  constructor(redis: Topology, node: string, logger: Logger) {
    this.#redis = redis;
    this.#hints = new Hints(redis);
    this.#leases = new Leases(redis.commands, node, logger, () =>
      this.#rooms.forEach((room) => room.requestSync()),
    );
    this.#departures = new Departures(redis.commands, node);
    this.#deps = {
      redis,
      node,
      leases: this.#leases,
      onTrouble: (shard) => this.#onTrouble(shard),
      leave: (room) => this.#leave(room),
      // Only the first is logged, and never its text, which may hold an answer.
      onDamagedMessage: () => {
        if (!this.#hasSeenDamage)
          logger.warn('A damaged message came through Redis. Such messages are ignored.');
        this.#hasSeenDamage = true;
      },
    };
    redis.watch({ onReconnect: (shard) => this.#onReconnect(shard), onRefresh: () => this.#onRefresh() });
  }

  async open(): Promise<void> {
    await Promise.all([this.#hints.open(), this.#leases.renew()]);
  }

  async subscribe(roomId: string, listener: PeerListener): Promise<Subscription> {
    const room = new RoomSubscription(roomId, listener, this.#deps);
    this.#rooms.set(roomId, room);
    this.#departures.cancel(roomId);
    try {
      // In this order nothing falls between the two: the sync finds whatever came before the subscription.
      await this.#hints.add(room.keys.channel, room);
      await room.sync();
      if (room.hasUnknownNode) await this.#leases.renew();
      if (room.hasUnknownNode) await room.sync();
      return room;
    } catch (error) {
      void room.stop();
      throw error;
    }
  }

  close(): Promise<void> {
    clearInterval(this.#timer);
    this.#leases.release();
    return this.#hints.close();
  }

  async #leave(room: RoomSubscription): Promise<void> {
    // The room may have been loaded again since.
    if ((this.#rooms.get(room.roomId) ?? room) !== room) return;
    this.#rooms.delete(room.roomId);
    this.#hints.remove(room.keys.channel);
    await this.#departures.leave(room.roomId);
  }

  #onHeartbeat(): void {
    this.#troubled.clear();
    this.#hints.onHeartbeat();
    this.#departures.retry();
    void this.#leases.renew().then(() => {
      const pollsAll = !this.#leases.canAllPublish;
      for (const room of this.#rooms.values())
        if (pollsAll || room.needsSync || !this.#hints.isHeard(room.keys.channel)) room.requestSync();
    });
    for (const shard of this.#redis.shards) {
      const rooms = this.#roomsOn(shard);
      if (rooms.length === 0) continue;
      // One room tests the shard for all of them.
      rooms.reduce((one, other) => (other.syncedAt < one.syncedAt ? other : one)).requestSync();
      checkVersions(this.#redis.commands, rooms).catch(() => {});
    }
  }

  #onTrouble(shard: string): void {
    if (this.#troubled.has(shard)) return;
    this.#troubled.add(shard);
    for (const room of this.#roomsOn(shard)) room.requestSync();
  }

  #onReconnect(shard: string): void {
    for (const room of this.#roomsOn(shard)) room.reload();
    this.#hints.reconnect(shard);
    this.#departures.repeatAll();
  }

  #onRefresh(): void {
    for (const room of this.#rooms.values()) {
      const shard = this.#redis.shardOf(room.slot);
      if (shard === room.shard) continue;
      room.shard = shard;
      room.reload();
    }
    this.#hints.follow();
  }

  #roomsOn(shard: string): RoomSubscription[] {
    return [...this.#rooms.values()].filter((room) => room.shard === shard);
  }
}
