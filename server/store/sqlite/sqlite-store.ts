import type { Logger } from 'pino';
import type { Clock } from '../../clock.ts';
import { NO_PEERS } from '../peers.ts';
import type { Store } from '../store.ts';
import { Faults } from './faults.ts';
import { GroupCommit } from './group-commit.ts';
import { SqliteDirectory } from './sqlite-directory.ts';
import { explainOpening, openSqliteFile, type SqliteFile } from './sqlite-file.ts';
import { SqliteHealth } from './sqlite-health.ts';
import { SqliteLogs } from './sqlite-logs.ts';
import { Sweeper } from './sweeper.ts';
import { WalFlusher } from './wal-flusher.ts';

/* eslint-disable @typescript-eslint/require-await -- libsql is synchronous; `async` turns its throws into rejections */

/** Rooms in one file, which is locked to this process. */
export class SqliteStore implements Store {
  readonly logs: SqliteLogs;
  readonly directory: SqliteDirectory;
  readonly peers = NO_PEERS;
  readonly #file: SqliteFile;
  readonly #commits: GroupCommit;
  readonly #sweeper: Sweeper;
  readonly #health: SqliteHealth;
  readonly #logger: Logger | undefined;
  #isClosed = false;

  constructor(dataDir: string, clock: Clock, logger?: Logger) {
    const { db, path } = (this.#file = openSqliteFile(dataDir));
    const flusher = new WalFlusher(path);
    const faults = new Faults(path, clock, logger);
    this.#logger = logger;
    this.#commits = new GroupCommit(db, () => {
      flusher.noteCommit();
      faults.noteCommit();
    });
    // Preparing the statements is what finds a damaged schema.
    try {
      this.#sweeper = new Sweeper(db, this.#commits, faults, clock);
      this.#health = new SqliteHealth(db, this.#commits, faults, clock);
      this.logs = new SqliteLogs(db, this.#commits, this.#sweeper, faults, clock);
      this.directory = new SqliteDirectory(db, this.#commits, faults, clock);
    } catch (error) {
      this.#file.close();
      throw explainOpening(error, path);
    }
  }

  /** The constructor has done it: the file opens without waiting. */
  async open(): Promise<void> {}

  async ping(): Promise<void> {
    this.#health.check();
  }

  async close(): Promise<void> {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#sweeper.stop();
    this.#commits.close();
    if (!this.#file.checkpoint()) {
      this.#logger?.warn(
        `The latest changes are only in ${this.#file.path}-wal, as the disk is full or another program has the database open. Keep that file with the database.`,
      );
    }
    this.#file.close();
  }
}
