import type { Redis } from 'ioredis';
import type { RedisConnection } from '../connection/redis-connection.ts';
import type { Topology } from '../connection/topology.ts';
import { pubSubOf } from '../redis-scripts.ts';

export interface HintListener {
  readonly slot: number;
  onMessage(message: string): void;
  /** Messages may have been missed. */
  onGap(): void;
}

interface Subscriber {
  connection: RedisConnection<Redis>;
  opened: Promise<void>;
  isOnReplica: boolean;
}

interface Channel {
  listener: HintListener;
  /** Where it was last asked for. */
  subscriber: Subscriber | null;
  isHeard: boolean;
}

/**
 * Keeps each channel subscribed on the shard that has its slot. ioredis can do that for a cluster, but does not say
 * which channels had a gap, and a room has to know.
 */
export class Hints {
  readonly #redis: Topology;
  readonly #pubSub: ReturnType<typeof pubSubOf>;
  readonly #subscribers = new Map<string, Subscriber>();
  readonly #channels = new Map<string, Channel>();
  #isClosed = false;

  constructor(redis: Topology) {
    this.#redis = redis;
    this.#pubSub = pubSubOf(redis.commands.client);
    this.follow();
  }

  async open(): Promise<void> {
    await Promise.all([...this.#subscribers.values()].map(({ opened }) => opened));
  }

  /** Resolves whether or not it worked: a room runs without hints. */
  async add(name: string, listener: HintListener): Promise<void> {
    const channel = { listener, subscriber: null, isHeard: false };
    this.#channels.set(name, channel);
    await this.#subscribe(name, channel);
  }

  remove(name: string): void {
    this.#unsubscribe(name);
    this.#channels.delete(name);
  }

  isHeard(name: string): boolean {
    return this.#channels.get(name)?.isHeard ?? false;
  }

  /** Connects to the shards that there are now, and subscribes to what is missing or in the wrong place. */
  follow(): void {
    if (this.#isClosed) return;
    const { shards } = this.#redis;
    for (const shard of shards) if (!this.#subscribers.has(shard)) this.#connect(shard);
    for (const [shard, { connection }] of this.#subscribers) {
      if (shards.includes(shard)) continue;
      this.#subscribers.delete(shard);
      void connection.close();
    }
    for (const [name, channel] of this.#channels) {
      if (channel.subscriber === this.#subscriberFor(channel)) continue;
      this.#unsubscribe(name);
      void this.#subscribe(name, channel).then(() => channel.isHeard && channel.listener.onGap());
    }
  }

  /** A subscriber gets no error when its primary becomes a replica, so it follows the connection that does. */
  reconnect(shard: string): void {
    this.#subscribers.get(shard)?.connection.reconnect();
  }

  onHeartbeat(): void {
    for (const { connection, isOnReplica } of this.#subscribers.values()) {
      if (isOnReplica) connection.reconnect();
      // A subscriber sends nothing, so without this it would never notice a connection that died silently.
      else connection.run(connection.client.ping()).catch(() => {});
    }
    this.follow();
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#subscribers.values()].map(({ connection }) => connection.close()));
  }

  #connect(shard: string): void {
    const connection = this.#redis.connectTo(shard);
    // The connection for commands reports a wrong setting.
    const subscriber = { connection, opened: connection.connect().catch(() => {}), isOnReplica: false };
    this.#subscribers.set(shard, subscriber);
    const { client } = connection;
    client.on(this.#pubSub.event, (name: string, message: string) =>
      this.#channels.get(name)?.listener.onMessage(message),
    );
    client.on('ready', () => {
      // A name can lead to either server for a while. This is asked first, because a subscriber may not ask.
      subscriber.isOnReplica = false;
      client.role().then(
        ([role]) => (subscriber.isOnReplica = role === 'slave'),
        () => {},
      );
      this.follow();
    });
    client.on('close', () => this.#forget(subscriber, new Set()));
    // Redis ends a subscription when its slot moves.
    client.on('moved', () => {
      const subscriptions = client.condition?.subscriber;
      const kept = new Set(subscriptions ? subscriptions.channels('ssubscribe') : []);
      // Its next command is redirected, which makes the client ask who has which slot.
      for (const { listener } of this.#forget(subscriber, kept)) listener.onGap();
    });
  }

  /** Returns the channels that a subscriber has lost. */
  #forget(subscriber: Subscriber, kept: Set<string>): Channel[] {
    const lost = [...this.#channels].flatMap(([name, channel]) =>
      channel.subscriber === subscriber && channel.isHeard && !kept.has(name) ? channel : [],
    );
    for (const channel of lost) Object.assign(channel, { subscriber: null, isHeard: false });
    return lost;
  }

  #subscriberFor({ listener }: Channel): Subscriber | null {
    const subscriber = this.#subscribers.get(this.#redis.shardOf(listener.slot));
    return subscriber?.connection.client.status === 'ready' ? subscriber : null;
  }

  async #subscribe(name: string, channel: Channel): Promise<void> {
    const subscriber = (channel.subscriber = this.#subscriberFor(channel));
    if (!subscriber) return;
    const isHeard = await subscriber.connection.client[this.#pubSub.subscribe](name).then(
      () => true,
      () => false,
    );
    if (channel.subscriber !== subscriber) return;
    channel.isHeard = isHeard;
    // The next heartbeat tries again.
    if (!isHeard) channel.subscriber = null;
  }

  #unsubscribe(name: string): void {
    const channel = this.#channels.get(name);
    channel?.subscriber?.connection.client[this.#pubSub.unsubscribe](name).catch(() => {});
    if (channel) Object.assign(channel, { subscriber: null, isHeard: false });
  }
}
