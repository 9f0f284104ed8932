import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  mkdirSync,
  openSync,
  readSync,
  statSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import Database from 'libsql';
import { StartupError } from '../../startup-error.ts';
import { upgradeSchema } from '../upgrades/sqlite-schema.ts';
import { adviceFor, faultOf } from './faults.ts';

export const DATABASE_FILE = 'wordrace.db';
/** A checkpoint stops the event loop, so it is made rare: the log grows to 64 MB first. */
const CHECKPOINT_PAGES = 16_000;
/** Each room in play appends to a page of its own, and SQLite's default holds only 500. */
const CACHE_KB = 16 * 1024;
/** Waiting for a lock stops the event loop too, so it is allowed only before serving and after. */
const WAIT_FOR_LOCKS = 'PRAGMA busy_timeout = 2000';
/** The byte of a database's header that is 1 unless the database uses a write-ahead log. */
const WRITE_VERSION_AT = 18;

export interface SqliteFile {
  db: Database.Database;
  path: string;
  /** Moves the write-ahead log into the database, which closing libsql does not. False if some of it could not be moved. */
  checkpoint(): boolean;
  close(): void;
}

/** Opens the database in a data folder, for this process alone. */
export function openSqliteFile(dataDir: string): SqliteFile {
  const path = join(dataDir, DATABASE_FILE);
  const lock = lockFolder(dataDir);
  let opened: Database.Database | undefined;
  const close = () => {
    opened?.close();
    lock.close();
  };

  try {
    refuseStaleLog(path);
    const db = (opened = new Database(path));
    // NORMAL hands each commit to the system without waiting for the disk: it survives kill -9, not a power cut.
    db.exec(`${WAIT_FOR_LOCKS}; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL`);
    db.exec(`PRAGMA wal_autocheckpoint = ${CHECKPOINT_PAGES}; PRAGMA cache_size = -${CACHE_KB}`);
    if (!upgradeSchema(db))
      throw new StartupError(
        `The data in ${dataDir} is from a newer Wordrace. Upgrade, or set another DATA_DIR.`,
      );
    db.exec('PRAGMA busy_timeout = 0');
    return { db, path, checkpoint: () => checkpoint(db), close };
  } catch (error) {
    close();
    throw explainOpening(error, path);
  }
}

export function explainOpening(error: unknown, path: string): StartupError {
  if (error instanceof StartupError) return error;
  // Our statements fit our schema, so one that SQLite rejects has met a damaged one.
  const isRejected = (error as { code?: string }).code === 'SQLITE_ERROR';
  return new StartupError(adviceFor(faultOf(error) ?? (isRejected ? 'damaged' : 'access'), path));
}

/**
 * A backup has no write-ahead log, so one that lies beside it is of the database that it replaced. SQLite would apply it
 * all the same, and ruin the backup. Call this before opening the database: closing a file drops the process's locks on it.
 */
export function refuseStaleLog(path: string): void {
  if (!existsSync(path) || !statSync(`${path}-wal`, { throwIfNoEntry: false })?.size) return;
  const version = Buffer.alloc(1);
  const file = openSync(path, 'r');
  try {
    readSync(file, version, 0, 1, WRITE_VERSION_AT);
  } finally {
    closeSync(file);
  }
  if (version[0] === 1) {
    throw new StartupError(
      `${path} is a backup, and ${path}-wal is left from the database that it replaced. Move the -wal and -shm files out of the folder.`,
    );
  }
}

function checkpoint(db: Database.Database): boolean {
  try {
    db.exec(WAIT_FOR_LOCKS);
    const [, pages, moved] = db.prepare('PRAGMA wal_checkpoint(TRUNCATE)').raw().get() as number[];
    return pages === moved && pages !== -1;
  } catch {
    return false;
  }
}

/** The system drops this lock however the process ends, and the rooms stay readable for backups. */
function lockFolder(dataDir: string): Database.Database {
  const path = join(dataDir, 'wordrace.lock');
  let lock: Database.Database | undefined;
  try {
    makeFolder(resolve(dataDir));
    accessSync(dataDir, constants.W_OK);
    lock = new Database(path);
    // The wait covers a restart whose old process is still closing.
    lock.exec(`${WAIT_FOR_LOCKS}; BEGIN EXCLUSIVE`);
    return lock;
  } catch (error) {
    lock?.close();
    const { code, message } = error as NodeJS.ErrnoException;
    const advice = {
      locked: `Another Wordrace server is using ${dataDir}. Stop it, or set another DATA_DIR.`,
      damaged: `${path} is damaged. It holds no rooms: delete it.`,
      disk: adviceFor('disk', dataDir),
      access: `Cannot keep data in ${dataDir} (${code || message}). Set DATA_DIR to a folder you can write to.`,
    };
    throw new StartupError(advice[faultOf(error) ?? 'access']);
  }
}

/** Node's recursive mkdir never returns for some places that cannot be written, such as /proc. */
function makeFolder(path: string): void {
  if (existsSync(path) || dirname(path) === path) return;
  makeFolder(dirname(path));
  mkdirSync(path, { mode: 0o700 });
}
