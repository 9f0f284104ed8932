import { TOKEN_SHAPE } from '../../../shared/protocol/seat-link.ts';
import type { StorageKey, StoredHistoryEntry, StoredShapes, Unchecked } from './shapes.ts';
import { isNewer, upgrade, type StoredValue } from './upgrades.ts';
import { BASE_PATH } from '../navigation/paths.ts';

/** Servers below different paths of one site share its storage. A path holds no colon, so no prefix starts another. */
const PREFIX = `wordrace${BASE_PATH}:`;

/** Values that cannot go in `localStorage` are kept in the history entry, which also survives a reload. */
const fallback: Record<string, string> = { ...(history.state as StoredHistoryEntry | null)?.spare };

// An entry reached by Back or Forward holds the fallback as it was when that entry was left.
addEventListener('popstate', () => history.replaceState(historyState(), ''));

/** The value under a key in `localStorage`, or the given copy of it. Empty when missing, damaged or blocked. */
function read(key: StorageKey, copy?: string): StoredValue {
  try {
    const value: unknown = JSON.parse(copy ?? localStorage.getItem(PREFIX + key) ?? '{}');
    return typeof value === 'object' && value !== null ? (value as StoredValue) : {};
  } catch {
    return {};
  }
}

/** False when storage is blocked or full, or holds a later release's value, which this one could damage. */
function write(key: StorageKey, text: string): boolean {
  if (isNewer(read(key))) return false;
  try {
    localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

/** Upgrades in memory only. The next `save` stores the result in one write, so no value is ever half upgraded. */
export function load<Key extends StorageKey>(key: Key): Unchecked<StoredShapes[Key]> {
  return upgrade(key, read(key, fallback[key]));
}

/** Sets some fields and keeps the rest, including those that this release does not know. */
export function save<Key extends StorageKey>(key: Key, fields: Partial<StoredShapes[Key]>): void {
  const text = JSON.stringify({ ...load(key), ...fields });
  if (!write(key, text)) fallback[key] = text;
  else if (key in fallback) delete fallback[key];
  else return;
  history.replaceState(historyState(), '');
}

/** A field that should hold a list. */
export function list(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function isToken(value: unknown): value is string {
  return typeof value === 'string' && TOKEN_SHAPE.test(value);
}

function localKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
    );
  } catch {
    return [];
  }
}

export function storedKeys(): string[] {
  return [...localKeys(), ...Object.keys(fallback)];
}

export function removeAllExcept(...kept: StorageKey[]): void {
  remove((key) => !kept.includes(key as StorageKey));
}

/** Removes all but the latest of these keys. One with no date, or from a later release, stays and is not counted. */
export function keepLatest(keys: string[], max: number): void {
  const dated = [...new Set(keys as StorageKey[])].flatMap((key) => {
    const value = read(key, fallback[key]);
    return typeof value.at === 'number' && !isNewer(value) ? { key, at: value.at } : [];
  });
  const due = new Set<string>(
    dated
      .sort((one, other) => other.at - one.at)
      .slice(max)
      .map(({ key }) => key),
  );
  if (due.size > 0) remove((key) => due.has(key));
}

function remove(isDue: (key: string) => boolean): void {
  for (const key of localKeys().filter(isDue)) localStorage.removeItem(PREFIX + key);
  for (const key of Object.keys(fallback).filter(isDue)) delete fallback[key];
  history.replaceState(historyState(), '');
}

export function historyEntry(): Unchecked<StoredHistoryEntry> {
  return { ...(history.state as object | null) };
}

/** The present entry's state with some changes, for `pushState` or `replaceState`. */
export function historyState(changes: Omit<StoredHistoryEntry, 'spare'> = {}): object {
  return { ...historyEntry(), ...changes, spare: fallback };
}
