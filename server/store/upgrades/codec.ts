import * as v from 'valibot';
import type { Created, RoomEvent } from '../../game/events.ts';
import type { Room, RoundOutcome } from '../../game/state.ts';
import { DamagedRoomError, NewerRoomError } from '../errors.ts';
import { addChecksum, removeChecksum } from './checksum.ts';
import { entrySchema, outcomeSchema, type StoredEntry } from './format-2.ts';
import * as fromFormat1 from './from-format-1.ts';
import { fromSnapshot, fromStoredOutcome, toSnapshot, toStoredOutcome } from './snapshot.ts';

/**
 * Each takes what one format stored to the next, starting from format 1. Data is upgraded as it is read and never
 * rewritten, so there is no step that a crash could leave half done.
 */
const UPGRADES = [fromFormat1];
const FORMAT = UPGRADES.length + 1;

/** One entry of a room's log. The first has `created`. `snapshot` is the room after `events`. */
export interface LogEntry {
  created?: Created;
  events: RoomEvent[];
  snapshot?: Room;
}

export function encodeEntry({ created, events, snapshot }: LogEntry): string {
  // Nearly every entry is events alone, and JSON.stringify is slow at keys, even those it leaves out.
  if (!created && !snapshot)
    return addChecksum(
      `{"format":${FORMAT},"events":${JSON.stringify(events satisfies StoredEntry['events'])}}`,
    );
  const stored = { created, events, snapshot: snapshot && toSnapshot(snapshot) } satisfies StoredEntry;
  return addChecksum(JSON.stringify({ format: FORMAT, ...stored }));
}

export function decodeEntry(data: string): LogEntry {
  const { created, events, snapshot } = decode(data, 'upgradeEntry', entrySchema);
  return { created, events, snapshot: snapshot && fromSnapshot(snapshot) };
}

export function encodeOutcome(outcome: RoundOutcome): string {
  return addChecksum(JSON.stringify({ format: FORMAT, ...toStoredOutcome(outcome) }));
}

export function decodeOutcome(data: string): RoundOutcome {
  return fromStoredOutcome(decode(data, 'upgradeOutcome', outcomeSchema));
}

export interface Codec<Value> {
  encode(value: Value): string;
  decode(data: string): Value;
}

/** For what is stored apart from rooms. */
export function documentCodec<Value extends object>(schema: v.GenericSchema<unknown, Value>): Codec<Value> {
  return {
    encode: (value) => addChecksum(JSON.stringify({ format: FORMAT, ...value })),
    decode: (data) => decode(data, 'upgradeDocument', schema),
  };
}

// No error from here quotes the data, which may hold an answer. Those of JSON.parse and Valibot would.

function decode<Schema extends v.GenericSchema>(
  data: string,
  step: keyof (typeof UPGRADES)[number],
  schema: Schema,
): v.InferOutput<Schema> {
  const json = removeChecksum(data);
  if (json === null) throw new DamagedRoomError('Stored data does not match its checksum');
  const { format, ...fields } = orDamaged(
    () => ({ ...(JSON.parse(json) as { format?: unknown }) }),
    'is not JSON',
  );
  if (typeof format !== 'number' || !Number.isInteger(format) || format < 1)
    throw new DamagedRoomError('Stored data has no format');
  if (format > FORMAT) throw new NewerRoomError(`Stored data has the unknown format ${format}`);

  const upgraded = orDamaged(
    () => UPGRADES.slice(format - 1).reduce<object>((value, upgrade) => upgrade[step](value), fields),
    `does not fit format ${format}`,
  );
  const result = v.safeParse(schema, upgraded, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const where = issue.type === 'variant' ? `the event type ${issue.received}` : v.getDotPath(issue);
  // A later release may have added to the current format, but nothing writes an earlier one any more.
  const Unreadable = format === FORMAT ? NewerRoomError : DamagedRoomError;
  throw new Unreadable(`Stored data does not fit format ${format}, at ${where?.slice(0, 80)}`);
}

function orDamaged<Result>(work: () => Result, what: string): Result {
  try {
    return work();
  } catch {
    throw new DamagedRoomError(`Stored data ${what}`);
  }
}
