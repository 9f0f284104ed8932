import { MAX_NAME_LENGTH, visibleCharacters } from '../../../shared/protocol/names.ts';
import type { Seat } from '../state.ts';

export type Named = Pick<Seat, 'name'>;

/** A second Sam becomes "Sam 2". */
export function distinctName(wanted: string, taken: ReadonlySet<string>): string {
  if (!taken.has(likeness(wanted))) return wanted;
  const characters = visibleCharacters(wanted);
  for (let digits = 1; ; digits++) {
    const stem = characters
      .slice(0, MAX_NAME_LENGTH - digits - 1)
      .join('')
      .trimEnd();
    const stemLikeness = likeness(stem);
    for (let copy = Math.max(2, 10 ** (digits - 1)); copy < 10 ** digits; copy++)
      if (!taken.has(`${stemLikeness} ${copy}`.trimStart())) return `${stem} ${copy}`;
  }
}

// Every newcomer's name is compared with every seat's.
const likenesses = new WeakMap<Named, string>();

/** The likenesses of their names. */
export function namesOf(seats: readonly Named[]): Set<string> {
  const names = new Set<string>();
  for (const seat of seats) {
    let name = likenesses.get(seat);
    if (name === undefined) likenesses.set(seat, (name = likeness(seat.name)));
    names.add(name);
  }
  return names;
}

/** The same for two names that a reader could not tell apart. */
export function likeness(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/\p{DI}/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
}
