import type Database from 'libsql';
import type { Clock } from '../../clock.ts';
import { DamagedRoomError, RoomGoneError } from '../errors.ts';
import type { Entry, Logs, Write } from '../logs.ts';
import type { Faults } from './faults.ts';
import type { GroupCommit } from './group-commit.ts';
import { Query, textOf, type Bytes } from './query.ts';
import type { Sweeper } from './sweeper.ts';

/** A room of format 1 may have any number of outcomes. It loses the surplus over several rounds, not in one long stall. */
const MAX_DROPPED_OUTCOMES = 1000;

function prepare(db: Database.Database) {
  return {
    addRoom: new Query(db, 'INSERT INTO rooms VALUES (?, ?)'),
    addFirst: new Query(db, 'INSERT INTO log VALUES (?, 1, ?)'),
    addOutcome: new Query(db, 'INSERT INTO records VALUES (?, ?, ?)'),
    // A null version is ignored. INSERT with SELECT would say it more plainly, and build a temporary table each time.
    addNext: new Query(
      db,
      `INSERT OR IGNORE INTO log
        VALUES (?1, CASE (SELECT max(version) FROM log WHERE room_id = ?1) WHEN ?2 THEN ?2 + 1 END, ?3)`,
    ),
    trim: new Query(db, 'DELETE FROM log WHERE room_id = ? AND version <= ?'),
    dropOutcomes: new Query(
      db,
      `DELETE FROM records WHERE rowid IN
        (SELECT rowid FROM records WHERE room_id = ? AND round < ? ORDER BY round LIMIT ${MAX_DROPPED_OUTCOMES})`,
    ),
    renew: new Query(db, 'UPDATE rooms SET expires_at = max(expires_at, ?) WHERE id = ? AND expires_at > 0'),
    from: new Query<{ number: number; bytes: Bytes }>(
      db,
      `SELECT CAST(version AS INTEGER) AS number, CAST(data AS BLOB) AS bytes
        FROM log WHERE room_id = ? AND version >= ? ORDER BY version`,
    ),
    outcome: new Query<{ bytes: Bytes }>(
      db,
      'SELECT CAST(data AS BLOB) AS bytes FROM records WHERE room_id = ? AND round = ?',
    ),
  };
}

function orGone(entries: Entry[] | null): Entry[] {
  if (!entries) throw new RoomGoneError();
  return entries;
}

export class SqliteLogs implements Logs {
  readonly #sql: ReturnType<typeof prepare>;
  readonly #commits: GroupCommit;
  readonly #sweeper: Sweeper;
  readonly #faults: Faults;
  readonly #clock: Clock;

  constructor(db: Database.Database, commits: GroupCommit, sweeper: Sweeper, faults: Faults, clock: Clock) {
    this.#sql = prepare(db);
    this.#commits = commits;
    this.#sweeper = sweeper;
    this.#faults = faults;
    this.#clock = clock;
  }

  /** Each new room starts a sweep of the expired ones, so the file cannot outgrow its use. */
  async create(roomId: string, data: string, lifeMs: number): Promise<void> {
    this.#sweeper.start();
    try {
      await this.#commits.write(() => {
        this.#sql.addRoom.run(roomId, this.#clock.now() + lifeMs);
        this.#sql.addFirst.run(roomId, data);
      });
    } catch (error) {
      throw this.#faults.ofStore(error);
    }
  }

  read(roomId: string, afterVersion: number): Promise<Entry[]> {
    return this.#inRoom(() => orGone(this.#after(roomId, afterVersion)));
  }

  append(roomId: string, expectedVersion: number, write: Write): Promise<Entry[]> {
    const isOneStatement = !write.trims && write.outcomes.length === 0 && !write.oldestRound;
    return this.#commits
      .write(
        () => this.#append(roomId, expectedVersion, write),
        isOneStatement ? this.#addNothing : undefined,
      )
      .then(orGone, this.#throwForRoom);
  }

  readOutcome(roomId: string, round: number): Promise<string | null> {
    return this.#inRoom(() => {
      const outcome = this.#sql.outcome.get(roomId, round);
      return outcome ? textOf(outcome.bytes) : null;
    });
  }

  async renew(roomId: string, lifeMs: number): Promise<void> {
    await this.#inRoom(() =>
      this.#commits.write(() => this.#sql.renew.run(this.#clock.now() + lifeMs, roomId)),
    );
  }

  #append(roomId: string, expectedVersion: number, write: Write): Entry[] | null {
    if (this.#sql.addNext.run(roomId, expectedVersion, write.data) === 0) {
      const missed = this.#after(roomId, expectedVersion);
      if (missed?.length === 0) throw new DamagedRoomError('The log refuses the entry that follows its last');
      return missed;
    }
    if (write.trims) this.#sql.trim.run(roomId, expectedVersion);
    for (const { round, data } of write.outcomes) this.#sql.addOutcome.run(roomId, round, data);
    if (write.oldestRound) this.#sql.dropOutcomes.run(roomId, write.oldestRound);
    return [];
  }

  readonly #addNothing = () => this.#sql.addNext.run('', 0, '');

  readonly #throwForRoom = (error: unknown): never => {
    throw this.#faults.ofRoom(error);
  };

  async #inRoom<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    try {
      return await work();
    } catch (error) {
      throw this.#faults.ofRoom(error);
    }
  }

  /** Null when the log does not even reach `version`. */
  #after(roomId: string, version: number): Entry[] | null {
    const rows = this.#sql.from.all(roomId, version);
    if (rows.length === 0) return null;
    return rows
      .filter(({ number }) => number > version)
      .map(({ number, bytes }) => ({ version: number, data: textOf(bytes) }));
  }
}
