import type Database from 'libsql';
import { DamagedRoomError } from '../errors.ts';
import { faultOf } from './faults.ts';

interface Job {
  work: () => unknown;
  rerun: (() => unknown) | undefined;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Runs all the writes of one turn of the event loop in one transaction: a commit costs more than an insert. */
export class GroupCommit {
  readonly #db: Database.Database;
  readonly #onCommit: () => void;
  #jobs: Job[] = [];
  /** The `rerun` of a statement that failed outside a transaction. */
  #unfinished: Job['rerun'];

  constructor(db: Database.Database, onCommit: () => void) {
    this.#db = db;
    this.#onCommit = onCommit;
  }

  /**
   * Resolves with the result of `work` once it is committed. `work` may be rolled back and run again.
   *
   * Work that writes with one statement is a third cheaper without BEGIN and COMMIT, and for that it needs `rerun`, which
   * runs the statement so that it changes nothing. A statement that meets a lock stays in progress, libsql has no way to
   * reset it, and SQLite refuses every COMMIT until it has run again.
   */
  write<Result>(work: () => Result, rerun?: () => unknown): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.#jobs.push({ work, rerun, resolve, reject }) === 1) setImmediate(this.#flush);
    });
  }

  /** Runs `work` at once, in a transaction of its own. */
  writeNow<Result>(work: () => Result): Result {
    try {
      this.#finishStatement();
      this.#db.exec('BEGIN IMMEDIATE');
      const result = work();
      this.#db.exec('COMMIT');
      this.#onCommit();
      return result;
    } catch (error) {
      this.#rollBack();
      throw error;
    }
  }

  /** Leaves nothing waiting or in progress, if it can. */
  close(): void {
    this.#flush();
    try {
      this.#finishStatement();
    } catch {
      // The lock is still held, which the checkpoint reports.
    }
  }

  readonly #flush = (): void => {
    const jobs = this.#jobs;
    const [first] = jobs;
    this.#jobs = [];
    if (jobs.length === 1 && first?.rerun) this.#commitStatement(first);
    else if (first) this.#commit(jobs);
  };

  #commitStatement(job: Job): void {
    try {
      this.#finishStatement();
      job.resolve(job.work());
      this.#onCommit();
    } catch (error) {
      if (faultOf(error) === 'locked') this.#unfinished ??= job.rerun;
      job.reject(error);
    }
  }

  #finishStatement(): void {
    this.#unfinished?.();
    this.#unfinished = undefined;
  }

  #commit(jobs: Job[]): void {
    try {
      const results = this.writeNow(() => jobs.map(({ work }) => work()));
      jobs.forEach((job, index) => job.resolve(results[index]));
    } catch (error) {
      // One room's damage must not fail the rooms that happened to write with it.
      const isDamage = error instanceof DamagedRoomError || faultOf(error) === 'damaged';
      for (const job of jobs) {
        if (isDamage && jobs.length > 1) this.#commit([job]);
        else job.reject(error);
      }
    }
  }

  #rollBack(): void {
    try {
      this.#db.exec('ROLLBACK');
    } catch {
      // After some errors, a full disk among them, SQLite has rolled back already.
    }
  }
}
