/** One append to a room's log. The store does not look inside `data`. */
export interface Entry {
  /** 1 for the entry that made the room, and one more for each after it. */
  version: number;
  data: string;
}

export interface Write {
  data: string;
  /** `data` holds the whole room, so every earlier entry is deleted in the same step. */
  trims: boolean;
  /** Finished rounds, which outlive the trim. */
  outcomes: { round: number; data: string }[];
  /** The outcomes of the rounds before this one are deleted in the same step. */
  oldestRound?: number;
  /**
   * The fingerprint of the entry that this was decided after. A failover can lose that entry, and another node can write
   * its version anew. The append then fails as it does when the log is too short.
   */
  follows?: string;
}

/** The checksum that an entry starts with. */
export const fingerprintOf = (data: string) => data.slice(8, 16);

/** Each room's log and its rounds' outcomes, by the room's id. */
export interface Logs {
  /** Starts a log that expires after `lifeMs`. */
  create(roomId: string, data: string, lifeMs: number): Promise<void>;
  /** The entries after a version, oldest first. After a trim, the first may be further on than asked. */
  read(roomId: string, afterVersion: number): Promise<Entry[]>;
  /** Resolves with no entries once the write is stored. If the log has moved on, resolves with what was missed. */
  append(roomId: string, expectedVersion: number, write: Write): Promise<Entry[]>;
  readOutcome(roomId: string, round: number): Promise<string | null>;
  /** Moves the expiry on to `lifeMs` from now, and never back. */
  renew(roomId: string, lifeMs: number): Promise<void>;
}
