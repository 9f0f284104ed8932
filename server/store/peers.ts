import type { ReactionCounts } from '../../shared/protocol/reactions.ts';
import type { Entry } from './logs.ts';

/** Who is connected to one room on one node. */
export interface Headcount {
  players: string[];
  spectators: number;
}

/** Hears what other nodes do in one room. */
export interface PeerListener {
  /** This node's own, to pass on. */
  headcount(): Headcount;
  /** How far this node has read the log. */
  version(): number;
  /** A hint: entries may be missed, or come twice. */
  onEntry(entry: Entry): void;
  /** Headcounts by node, with null for a node that has left. With `isComplete`, so has any other. */
  onHeadcounts(headcounts: ReadonlyMap<string, Headcount | null>, isComplete: boolean): void;
  onReactions(counts: ReactionCounts): void;
  /** After a check: a version that the log has reached, or null when the store did not answer. */
  onHeartbeat(version: number | null): void;
  /** The store may have lost entries while it was away, so the room has to be read again. */
  onReconnect(): void;
}

export interface Subscription {
  /** This node's headcount has changed. */
  reportHeadcount(): void;
  /** Passes reactions on to the other nodes, if it can. */
  shareReactions(counts: ReactionCounts): void;
  stop(): Promise<void>;
}

/** The other nodes that serve the same rooms. */
export interface Peers {
  /** No other node can write, so a room in memory is never behind its log. */
  readonly isAlone: boolean;
  subscribe(roomId: string, listener: PeerListener): Promise<Subscription>;
}

export const NO_PEERS: Peers = {
  isAlone: true,
  subscribe: () =>
    Promise.resolve({ reportHeadcount() {}, shareReactions() {}, stop: () => Promise.resolve() }),
};
