import type { ReactionCounts } from '../../../../shared/protocol/reactions.ts';
import type { Headcount, PeerListener, Subscription } from '../../peers.ts';
import type { Topology } from '../connection/topology.ts';
import { pubSubOf, roomKeys } from '../redis-scripts.ts';
import type { HintListener } from './hints.ts';
import { LEASE_MS, type Leases } from './leases.ts';
import { readHeadcount, readReactions } from './messages.ts';

/** A headcount that keeps changing is reported at most this often. */
const REPORT_PAUSE_MS = 50;

export interface SubscriptionDeps {
  redis: Topology;
  node: string;
  leases: Leases;
  /** A room could not be read, or is gone, and the same may hold for the others on its shard. */
  onTrouble(shard: string): void;
  onDamagedMessage(): void;
  leave(room: RoomSubscription): Promise<void>;
}

/** One node's view of one room in Redis. Pub/sub is only a hint: a sync writes its headcount and reads the truth. */
export class RoomSubscription implements Subscription, HintListener {
  readonly roomId: string;
  readonly keys: ReturnType<typeof roomKeys>;
  readonly slot: number;
  readonly listener: PeerListener;
  /** Where the room was last known to be. */
  shard: string;
  syncedAt = -Infinity;
  checkedAt = -Infinity;
  readonly #deps: SubscriptionDeps;
  /** The other nodes that have the room loaded, and when each was first heard of. */
  #others = new Map<string, number>();
  /** Headcounts heard since the last sync was sent. They come by another connection, and can overtake its reply. */
  readonly #heard = new Map<string, Headcount | null>();
  #timer: NodeJS.Timeout | undefined;
  #isSyncing = false;
  #wantsSync = false;
  #hasFailed = false;
  /** Whether the headcount last written ends by itself, and so has to be written again. */
  #expires = false;
  #isStopped = false;

  constructor(roomId: string, listener: PeerListener, deps: SubscriptionDeps) {
    this.roomId = roomId;
    this.keys = roomKeys(roomId);
    this.slot = deps.redis.slotOf(this.keys.log);
    this.shard = deps.redis.shardOf(this.slot);
    this.listener = listener;
    this.#deps = deps;
  }

  /** Whether it has a headcount from a node that is dead, new, or of release 0.1.0, which has no lease. */
  get hasUnknownNode(): boolean {
    return [...this.#others.keys()].some((node) => !this.#deps.leases.isAlive(node));
  }

  get needsSync(): boolean {
    return this.#hasFailed || this.#expires || this.hasUnknownNode;
  }

  /** A message is "NODE VERSION ENTRY", "NODE headcount JSON" or "NODE reactions JSON". */
  onMessage(message: string): void {
    const [node = '', subject = ''] = message.split(' ', 2);
    const body = message.slice(node.length + subject.length + 2);
    // A removal that this node did not make: it was taken for dead. Or one by release 0.1.0, which leaves a short expiry.
    if (subject === 'headcount' && !body && (node === this.#deps.node || !this.#deps.leases.isAlive(node)))
      this.requestSync();
    if (node === this.#deps.node) return;
    if (/^\d+$/.test(subject)) return this.listener.onEntry({ version: Number(subject), data: body });

    if (subject === 'headcount') {
      const headcounts = this.#readHeadcounts([[node, body]]);
      headcounts.forEach((headcount) => this.#heard.set(node, headcount));
      return this.#report(headcounts, false);
    }
    const counts = subject === 'reactions' && readReactions(body);
    if (counts) this.listener.onReactions(counts);
    else this.#deps.onDamagedMessage();
  }

  onGap(): void {
    this.requestSync();
  }

  /** Redis may have less than it had. */
  reload(): void {
    this.listener.onReconnect();
    this.requestSync();
  }

  reportHeadcount(): void {
    this.requestSync();
  }

  requestSync(): void {
    if (this.#wantsSync) return;
    this.#wantsSync = true;
    if (!this.#isSyncing) this.#schedule();
  }

  shareReactions(counts: ReactionCounts): void {
    if (this.#others.size === 0) return;
    const { client } = this.#deps.redis.commands;
    const message = `${this.#deps.node} reactions ${JSON.stringify(counts)}`;
    client[pubSubOf(client).publish](this.keys.channel, message).catch(() => {});
  }

  async sync(): Promise<void> {
    const { redis, node, leases } = this.#deps;
    clearTimeout(this.#timer);
    this.#isSyncing = true;
    this.#wantsSync = false;
    this.syncedAt = this.checkedAt = performance.now();
    this.#heard.clear();
    const dead = [...this.#others].flatMap(([other, heardAt]) =>
      leases.isDead(other, heardAt) ? other : [],
    );
    const { log, headcounts } = this.keys;
    const own = JSON.stringify(this.listener.headcount());
    // Release 0.1.0 does not read leases, and would show this node's people for ever if it died.
    this.#expires = this.hasUnknownNode;
    try {
      const [version, ...others] = await redis.commands.run(
        redis.commands.client.syncRoom(log, headcounts, node, own, this.#expires ? LEASE_MS : 0, ...dead),
      );
      this.#hasFailed = false;
      this.#report(new Map([...this.#readHeadcounts(others), ...this.#heard]), true);
      this.listener.onHeartbeat(version);
      if (version === 0) this.#deps.onTrouble(this.shard);
    } catch (error) {
      if (!this.#hasFailed) this.#deps.onTrouble(this.shard);
      this.#hasFailed = true;
      this.listener.onHeartbeat(null);
      throw error;
    } finally {
      this.#isSyncing = false;
      // On a cluster, a redirected sync may have run after the removal.
      if (this.#isStopped) void this.#deps.leave(this);
      else if (this.#wantsSync) this.#schedule();
    }
  }

  stop(): Promise<void> {
    this.#isStopped = true;
    clearTimeout(this.#timer);
    return this.#deps.leave(this);
  }

  #report(headcounts: Map<string, Headcount | null>, isComplete: boolean): void {
    const before = this.#others;
    if (isComplete) this.#others = new Map();
    for (const [node, headcount] of headcounts) {
      if (headcount) this.#others.set(node, before.get(node) ?? performance.now());
      else this.#others.delete(node);
    }
    this.listener.onHeadcounts(headcounts, isComplete);
  }

  /** Empty text stands for a node that has left. A damaged report is left out. */
  #readHeadcounts(reports: [node: string, json: string][]): Map<string, Headcount | null> {
    const headcounts = new Map<string, Headcount | null>();
    for (const [node, json] of reports) {
      const headcount = json ? readHeadcount(json) : null;
      if (headcount === undefined) this.#deps.onDamagedMessage();
      else headcounts.set(node, headcount);
    }
    return headcounts;
  }

  #schedule(): void {
    if (this.#isStopped) return;
    const wait = Math.max(0, this.syncedAt + REPORT_PAUSE_MS - performance.now());
    // The listener has been told of a failure.
    this.#timer = setTimeout(() => void this.sync().catch(() => {}), wait);
  }
}
