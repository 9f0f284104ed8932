import { personToken } from './person.svelte.ts';
import type { SeatKey, StoredSeat, Unchecked } from './shapes.ts';
import { isToken, keepLatest, list, load, save, storedKeys } from './storage.ts';

const MAX_OTHER_SEATS = 10;
/** Of the seats under the browser's own token, and again of the rest, so that the many never push out the few. */
const MAX_SEATS = 200;

function readKey(value: unknown): SeatKey | null {
  const { token, name }: Unchecked<SeatKey> = { ...(value as object) };
  if (!isToken(token)) return null;
  return { token, name: typeof name === 'string' ? name : null };
}

export function savedSeat(code: string): Required<StoredSeat> | null {
  const stored = load(`seat:${code}`);
  const key = readKey(stored);
  return (
    key && {
      ...key,
      isHost: stored.isHost === true,
      knowsFirstWord: stored.knowsFirstWord === true,
      wasNameRefused: stored.wasNameRefused === true,
      league: typeof stored.league === 'string' ? stored.league : null,
      at: typeof stored.at === 'number' ? stored.at : null,
      others: list(stored.others).flatMap((other) => readKey(other) ?? []),
    }
  );
}

function savedSeats(): (Required<StoredSeat> & { key: string })[] {
  return storedKeys().flatMap((key) => {
    const seat = key.startsWith('seat:') ? savedSeat(key.slice('seat:'.length)) : null;
    return seat ? { ...seat, key } : [];
  });
}

/** Whether the browser's token alone would find this seat again. */
function isOnlyOf(token: string, seat: Required<StoredSeat>): boolean {
  return seat.token === token && seat.others.length === 0;
}

/** A seat from format 1 stays undated, and so is never dropped: its token is nowhere else, and its room may be live. */
export function saveSeat(code: string, seat: Partial<StoredSeat>): void {
  const held = savedSeat(code);
  save(`seat:${code}`, { ...seat, at: seat.at === null || held?.at === null ? null : Date.now() });
  if (!held) dropOldSeats();
}

function dropOldSeats(): void {
  const token = personToken();
  const seats = savedSeats();
  for (const isOwn of [true, false])
    keepLatest(
      seats.filter((seat) => isOnlyOf(token, seat) === isOwn).map(({ key }) => key),
      MAX_SEATS,
    );
}

/** Saves the name of a seat where that seat is kept: another tab may have put it among the others. */
export function updateSeat(code: string, seat: SeatKey): void {
  const others = savedSeat(code)?.others ?? [];
  const isSame = ({ token }: SeatKey) => token === seat.token;
  saveSeat(
    code,
    others.some(isSame) ? { others: others.map((other) => (isSame(other) ? seat : other)) } : seat,
  );
}

/** Makes this the browser's seat in a room, and keeps the one that it had among the others. */
export function switchSeat(code: string, seat: SeatKey): void {
  const held = savedSeat(code);
  const others = held ? [{ token: held.token, name: held.name }, ...held.others] : [];
  saveSeat(code, {
    ...seat,
    wasNameRefused: false,
    others: others.filter(({ token }) => token !== seat.token).slice(0, MAX_OTHER_SEATS),
  });
}

/** Whether some seat is held by a token other than this one. */
export function hasSeatNotOf(token: string): boolean {
  return savedSeats().some((seat) => !isOnlyOf(token, seat));
}

/** Whether the browser has joined some room and not left it. */
export function isSeatedSomewhere(): boolean {
  return savedSeats().some(({ name }) => name !== null);
}
