import type { KeptTyping } from '../../../model/round/typing.ts';
import type { StoredTyping } from '../../storage/shapes.ts';
import { load, save } from '../../storage/storage.ts';

// What has been typed and not yet marked, kept through a reload. A player's id belongs to one seat in one room.

/** One for each race that this browser has open. */
const MAX_BOARDS = 4;
const MAX_AGE_MS = 60 * 60 * 1000;

/** Storage is written on the page's own thread, so a write waits for a gap in the typing. */
const WRITE_AFTER_MS = 250;

let unwritten: { playerId: string; kept: KeptTyping | null } | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

function isFresh(value: unknown): value is StoredTyping {
  const { playerId, round, rows, sent, draft, at } = { ...(value as object) } as Record<string, unknown>;
  return (
    [playerId, draft].every((field) => typeof field === 'string') &&
    [round, rows].every(Number.isInteger) &&
    Array.isArray(sent) &&
    sent.every((word) => typeof word === 'string') &&
    typeof at === 'number' &&
    Math.abs(Date.now() - at) <= MAX_AGE_MS
  );
}

function storedBoards(): unknown[] {
  const { boards } = load('typing');
  return Array.isArray(boards) ? boards : [];
}

export function keptTyping(playerId: string): KeptTyping | undefined {
  writeTyping();
  return storedBoards()
    .filter(isFresh)
    .find((board) => board.playerId === playerId);
}

/** Replaces what is kept for this seat. */
export function keepTyping(playerId: string, kept: KeptTyping | null): void {
  if (unwritten?.playerId !== playerId) writeTyping();
  unwritten = { playerId, kept };
  clearTimeout(timer);
  timer = setTimeout(writeTyping, WRITE_AFTER_MS);
}

/** Also drops whatever has gone stale. */
function writeTyping(): void {
  if (!unwritten) return;
  const { playerId, kept } = unwritten;
  unwritten = undefined;
  const stored = storedBoards();
  const others = stored.filter(isFresh).filter((board) => board.playerId !== playerId);
  if (kept)
    save('typing', { boards: [{ ...kept, playerId, at: Date.now() }, ...others].slice(0, MAX_BOARDS) });
  else if (others.length < stored.length) save('typing', { boards: others });
}

addEventListener('pagehide', writeTyping);
document.addEventListener('visibilitychange', writeTyping);
