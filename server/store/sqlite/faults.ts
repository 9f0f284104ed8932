import type { Logger } from 'pino';
import type { Clock } from '../../clock.ts';
import { LogThrottle } from '../../log-throttle.ts';
import { DamagedRoomError, StoreDownError } from '../errors.ts';

type Fault = 'damaged' | 'locked' | 'disk' | 'access';

/** By SQLite's primary result code. No write of ours breaks a constraint unless a stored key has changed. */
const FAULTS: Partial<Record<number, Fault>> = {
  3: 'access', // PERM
  5: 'locked', // BUSY
  8: 'access', // READONLY
  10: 'disk', // IOERR
  11: 'damaged', // CORRUPT
  13: 'disk', // FULL
  14: 'access', // CANTOPEN
  15: 'locked', // PROTOCOL
  19: 'damaged', // CONSTRAINT
  26: 'damaged', // NOTADB
};

/** Undefined for an error that is not SQLite's, or that blames the statement. */
export function faultOf(error: unknown): Fault | undefined {
  const { rawCode = 0 } = error as { rawCode?: number };
  return FAULTS[rawCode & 0xff];
}

export function adviceFor(fault: Fault, path: string): string {
  return {
    damaged: `The database ${path} is damaged. With the server stopped, move its folder aside. Then put a backup in a new folder of that name as wordrace.db, or start without one to begin with no rooms.`,
    locked: `Another program has locked ${path}. Close that program, or let it finish.`,
    disk: `Cannot write to ${path}: the disk is full or failing. Free some space.`,
    access: `Cannot open or write to ${path}. Check the owner and permissions of the file and its folder.`,
  }[fault];
}

/** Logs what goes wrong with a running database, and turns SQLite's errors into the store's. */
export class Faults {
  readonly #path: string;
  readonly #logger: Logger | undefined;
  readonly #throttle: LogThrottle;
  #owesRecovery = false;
  /** Since `SqliteHealth` last found the database well. */
  hasFailed = false;

  constructor(path: string, clock: Clock, logger?: Logger) {
    this.#path = path;
    this.#logger = logger;
    this.#throttle = new LogThrottle(clock);
  }

  /** The error to pass on, for work that is not on a room that is stored already. */
  ofStore(error: unknown): unknown {
    const fault = faultOf(error);
    if (!fault) return error;
    if (fault !== 'damaged') this.hasFailed = true;
    this.report(fault, error);
    return new StoreDownError(`The embedded store has a fault: ${fault}`);
  }

  /** The error to pass on, for work on one room. Damage costs that room alone. */
  ofRoom(error: unknown): unknown {
    const passed = this.ofStore(error);
    return faultOf(error) === 'damaged'
      ? new DamagedRoomError('Its part of the database is damaged')
      : passed;
  }

  report(fault: Fault, error?: unknown): void {
    if (!this.#throttle.allows(fault)) return;
    // Only the code: the message for a damaged file may quote it.
    const code = (error as { code?: string } | undefined)?.code;
    this.#logger?.error({ code }, adviceFor(fault, this.#path));
    if (fault !== 'damaged') this.#owesRecovery = true;
  }

  noteCommit(): void {
    if (this.#owesRecovery) this.#logger?.info('the database takes writes again');
    this.#owesRecovery = false;
  }
}
