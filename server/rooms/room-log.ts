import { isDeepStrictEqual } from 'node:util';
import { evolve, newRoom } from '../game/evolve.ts';
import type { RoomEvent } from '../game/events.ts';
import type { PlayResult, Step } from '../game/play.ts';
import { lastOutcome, type Room, type RoundOutcome } from '../game/state.ts';
import { DamagedRoomError, readingRoom, RoomGoneError } from '../store/errors.ts';
import { fingerprintOf, type Entry, type Logs, type Write } from '../store/logs.ts';
import { decodeEntry, encodeEntry, encodeOutcome } from '../store/upgrades/codec.ts';

/** People can come and go for ever without finishing a round, so a long log is trimmed too. */
const MAX_ENTRIES = 1000;
export const MAX_LOG_BYTES = 256 * 1024;

/** An outcome grows with its racers, so a large room keeps fewer. The least is what the CSV offers. */
const KEPT_ROUNDS = { min: 100, max: 1000 };
const KEPT_RACERS = 50_000;

/** A change to the room. It has no event when the room was read afresh, as after a trim that this node fell behind. */
export type Change = Step | { room: Room; event?: undefined; cause?: undefined };

interface Position {
  room: Room;
  version: number;
  fingerprint: string;
  /** Entries since the last trim. */
  length: number;
  /** The size of the entries after the snapshot. */
  bytes: number;
}

const TRIMMED = { length: 1, bytes: 0 };

/** A room as far as this node has read its log. */
export class RoomLog {
  readonly roomId: string;
  readonly #logs: Logs;
  #position: Position;
  #hints: Entry[] = [];
  #mayLag = false;
  #isStale = false;

  static async load(logs: Logs, roomId: string): Promise<RoomLog> {
    const { position } = await readingRoom(roomId, async () => fold(null, await logs.read(roomId, 0)));
    return new RoomLog(logs, roomId, position);
  }

  private constructor(logs: Logs, roomId: string, position: Position) {
    this.#logs = logs;
    this.roomId = roomId;
    this.#position = position;
  }

  get room(): Room {
    return this.#position.room;
  }

  get version(): number {
    return this.#position.version;
  }

  /** Stores what was decided. If others wrote first, nothing is stored and their changes come back instead. */
  async append({ room, steps }: PlayResult): Promise<Change[]> {
    const { version, fingerprint: follows, length, bytes } = this.#position;
    const events = steps.map(({ event }) => event);
    const plain = encodeEntry({ events });
    const grown = bytes + Buffer.byteLength(plain);
    const trims = events.some(endsRound) || length >= MAX_ENTRIES || grown > MAX_LOG_BYTES;
    const write = trims ? trimmingWrite(room, steps, follows) : { data: plain, trims, outcomes: [], follows };

    try {
      const missed = await this.#logs.append(this.roomId, version, write);
      if (missed.length > 0) return this.#take(missed);
    } catch (error) {
      return this.#reloadIfGone(error);
    }
    const fingerprint = fingerprintOf(write.data);
    this.#position = trims
      ? { room, version: version + 1, fingerprint, ...TRIMMED }
      : { room, version: version + 1, fingerprint, length: length + 1, bytes: grown };
    return [];
  }

  /** Reads whatever others have written since. */
  async catchUp(): Promise<Change[]> {
    this.#mayLag = false;
    try {
      return this.#take(await this.#logs.read(this.roomId, this.#position.version));
    } catch (error) {
      return this.#reloadIfGone(error);
    }
  }

  /** Whether `takeNews` has anything to do. */
  get hasNews(): boolean {
    return this.#hints.length > 0 || this.#mayLag || this.#isStale;
  }

  noteEntry(entry: Entry): void {
    this.#hints.push(entry);
  }

  noteVersion(version: number): void {
    if (version !== this.#position.version) this.#mayLag = true;
  }

  /** The store may have lost entries, so the next `takeNews` reads the whole log again. */
  markStale(): void {
    this.#isStale = true;
  }

  /** Folds the entries other nodes have announced, and asks the store only when they leave a gap. */
  async takeNews(): Promise<Change[]> {
    const { version } = this.#position;
    const hints = this.#hints.splice(0).filter((hint) => hint.version > version);
    if (this.#isStale) return this.#reload();
    const isWhole = hints.every((hint, index) => hint.version === version + index + 1);
    try {
      if (isWhole && !this.#mayLag) return this.#take(hints);
    } catch {
      // A damaged hint says nothing of the log, which is read instead.
    }
    return this.catchUp();
  }

  /** A log shorter than this node has seen may have lost only its end, so it is read afresh before it is given up. */
  async #reloadIfGone(error: unknown): Promise<Change[]> {
    if (!(error instanceof RoomGoneError)) throw error;
    await this.#reload();
    return [{ room: this.room }];
  }

  async #reload(): Promise<Change[]> {
    const before = this.room;
    this.#position = fold(null, await this.#logs.read(this.roomId, 0)).position;
    this.#isStale = this.#mayLag = false;
    return isDeepStrictEqual(before, this.room) ? [] : [{ room: this.room }];
  }

  #take(entries: Entry[]): Change[] {
    const { position, changes } = fold(this.#position, entries);
    this.#position = position;
    return changes;
  }
}

const endsRound = ({ type }: RoomEvent) => type === 'round-ended';

function trimmingWrite(room: Room, steps: Step[], follows: string): Write {
  const ended = steps.flatMap(({ event, room: after }) => (endsRound(event) && lastOutcome(after)) || []);
  return {
    data: encodeEntry({ events: steps.map(({ event }) => event), snapshot: room }),
    trims: true,
    outcomes: ended.map((outcome) => ({ round: outcome.number, data: encodeOutcome(outcome) })),
    oldestRound: Math.max(0, ...ended.map(oldestRoundKept)),
    follows,
  };
}

/** Zero while the room may keep them all. */
export function oldestRoundKept({ number, racers }: RoundOutcome): number {
  const share = Math.floor(KEPT_RACERS / racers.length);
  const kept = Math.max(KEPT_ROUNDS.min, Math.min(KEPT_ROUNDS.max, share));
  return number > kept ? number - kept + 1 : 0;
}

/** Format 1 has no checksum, so its damage may show only as an event that does not fit the room. */
function evolveStored(room: Room, event: RoomEvent): Room {
  try {
    return evolve(room, event);
  } catch {
    throw new DamagedRoomError(`The log has a "${event.type}" that does not fit the room`);
  }
}

function fold(from: Position | null, entries: Entry[]): { position: Position; changes: Change[] } {
  let position = from;
  const changes: Change[] = [];

  for (const { version, data } of entries) {
    const entry = decodeEntry(data);
    const fingerprint = fingerprintOf(data);
    if (entry.created) {
      position = { room: newRoom(entry.created), version, fingerprint, ...TRIMMED };
    } else if (position?.version === version - 1) {
      let { room } = position;
      for (const event of entry.events) {
        room = evolveStored(room, event);
        changes.push({ event, room });
      }
      const size: typeof TRIMMED = entry.snapshot
        ? TRIMMED
        : { length: position.length + 1, bytes: position.bytes + Buffer.byteLength(data) };
      position = { room, version, fingerprint, ...size };
    } else if (entry.snapshot) {
      position = { room: entry.snapshot, version, fingerprint, ...TRIMMED };
      changes.push({ room: entry.snapshot });
    } else {
      throw new DamagedRoomError(`The log has a gap before version ${version}`);
    }
  }

  if (!position) throw new DamagedRoomError('The log is empty');
  return { position, changes };
}
