import type { WorkQueue } from '../limits/work-queue.ts';
import { newRoomId } from '../rooms/identity.ts';
import type { StoredCode } from '../store/directory.ts';
import { readingRoom, RoomGoneError, StoreDownError } from '../store/errors.ts';
import { fingerprintOf } from '../store/logs.ts';
import type { Store } from '../store/store.ts';
import type { Codec } from '../store/upgrades/codec.ts';

const MAX_CONFLICTS = 50;
const MAX_WAITING = 5000;

interface Queue {
  last: Promise<unknown>;
  length: number;
  /** The last in the queue, if that is a read that has not begun. */
  waitingRead: Promise<unknown> | null;
}

export interface Change<Value> {
  value: Value;
  /** Stored in the same step, beside the document. */
  note?: { key: number; data: string };
}

/**
 * Values that are stored whole, such as a trial or a league. Each is a log that every write trims to one entry, so both
 * stores hold them as they do rooms, and a write that another node got ahead of is worked out again.
 */
export class Documents {
  readonly #store: Store;
  readonly #work: WorkQueue;
  /** A node does one thing at a time to a document, so it never conflicts with itself, and reads its own writes. */
  readonly #queues = new Map<string, Queue>();
  #isClosed = false;

  constructor({ store, work }: { store: Store; work: WorkQueue }) {
    this.#store = store;
    this.#work = work;
  }

  /** Resolves with its id. */
  async create<Value>(codec: Codec<Value>, value: Value, lifeMs: number): Promise<string> {
    const id = newRoomId();
    await this.#store.logs.create(id, codec.encode(value), lifeMs);
    return id;
  }

  /** Of two that make it at once, both get the one that was named first. The other expires. */
  async findOrCreate<Value>(
    code: StoredCode,
    codec: Codec<Value>,
    value: Value,
    lifeMs: number,
  ): Promise<string> {
    const { directory } = this.#store;
    const found = await directory.find(code);
    if (found) return found;
    const id = await this.create(codec, value, lifeMs);
    return (await directory.claim([code], id, lifeMs)) ? id : this.findOrCreate(code, codec, value, lifeMs);
  }

  /** Reads that wait together share one, so a flood of them holds up no write. The value must not be changed. */
  read<Value>(id: string, codec: Codec<Value>): Promise<Value> {
    const waiting = this.#queues.get(id)?.waitingRead;
    if (waiting) return waiting as Promise<Value>;
    return this.#inTurn(id, 'read', async () =>
      codec.decode((await this.#store.logs.read(id, 0)).at(-1)?.data ?? ''),
    );
  }

  readNote(id: string, key: number): Promise<string | null> {
    return this.#store.logs.readOutcome(id, key);
  }

  /** Resolves with the value as it then is. `change` gives null for no change, and may be called more than once. */
  update<Value>(
    id: string,
    codec: Codec<Value>,
    change: (value: Value) => Change<Value> | null | Promise<Change<Value> | null>,
  ): Promise<Value> {
    const { logs } = this.#store;
    return this.#inTurn(id, 'write', async () => {
      let entries = await logs.read(id, 0);
      for (let conflicts = 0; conflicts < MAX_CONFLICTS; conflicts++) {
        const { version = 0, data = '' } = entries.at(-1) ?? {};
        const before = codec.decode(data);
        const changed = await change(before);
        if (!changed) return before;
        const { value, note } = changed;
        const outcomes = note ? [{ round: note.key, data: note.data }] : [];
        const write = { data: codec.encode(value), trims: true, outcomes, follows: fingerprintOf(data) };
        entries = await logs.append(id, version, write).catch((error: unknown) => {
          // A failover may have lost only the last write.
          if (error instanceof RoomGoneError) return logs.read(id, 0);
          throw error;
        });
        if (entries.length === 0) return value;
      }
      throw new StoreDownError('Other writers kept a document too busy');
    });
  }

  async renew(id: string, codes: StoredCode[], lifeMs: number): Promise<void> {
    // The log goes first, so that no code outlives it.
    await this.#store.logs.renew(id, lifeMs + 60_000);
    await this.#store.directory.renew(codes, lifeMs);
  }

  /** Resolves when all that was asked for has been done. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#queues.values()].map(({ last }) => last));
  }

  #inTurn<Result>(id: string, purpose: 'read' | 'write', work: () => Promise<Result>): Promise<Result> {
    const queue = this.#queues.get(id) ?? { last: Promise.resolve(), length: 0, waitingRead: null };
    if (this.#isClosed || queue.length >= MAX_WAITING) return Promise.reject(new StoreDownError('Not now'));
    const result: Promise<Result> = queue.last.then(async () => {
      await this.#work.turn(id);
      if (queue.waitingRead === result) queue.waitingRead = null;
      return readingRoom(id, work);
    });
    queue.waitingRead = purpose === 'read' ? result : null;
    queue.length++;
    const leave = () => --queue.length === 0 && this.#queues.delete(id);
    queue.last = result.then(leave, leave);
    this.#queues.set(id, queue);
    return result;
  }
}
