import type { PlayerView } from '../../../shared/protocol/views.ts';

/** A racer as the spotlight sees them. */
export interface Contender {
  id: string;
  /** How near they are to the word, from 0 to 1. */
  progress: number;
  isRacing: boolean;
}

export function isStillRacing({ status, presence }: PlayerView): boolean {
  return status === 'playing' && presence === 'here';
}

/** A place on the screen, and who has it. */
export interface Slot {
  id: string;
  /** When they came into it, or finished in it. */
  since: number;
  isRacing: boolean;
}

/** A racer stays at least this long, so that there is time to read their board. */
export const HOLD_MS = 5000;
/** One who finishes stays this long, so that their last row is seen. */
export const LINGER_MS = 2500;

/**
 * Who has each of `count` slots next. Nobody ever moves from one slot to another, and a racer gives way only to one
 * who is closer. Of those still racing, one at most gives way in a call. `contenders` are in the order to prefer.
 */
export function nextSpotlight(
  slots: readonly Slot[],
  contenders: readonly Contender[],
  count: number,
  now: number,
): Slot[] {
  const byId = new Map(contenders.map((contender) => [contender.id, contender]));
  const kept = slots.slice(0, count);
  const waiting = contenders
    .filter(({ id }) => !kept.some((slot) => slot.id === id))
    .sort((one, other) => Number(other.isRacing) - Number(one.isRacing) || other.progress - one.progress);
  const takeNext = (): Slot[] =>
    waiting.splice(0, 1).map(({ id, isRacing }) => ({ id, since: now, isRacing }));

  const next = kept.flatMap((slot) => {
    const holder = byId.get(slot.id);
    if (!holder) return takeNext();
    if (holder.isRacing !== slot.isRacing) return { ...slot, since: now, isRacing: holder.isRacing };
    const isDone = !slot.isRacing && now - slot.since >= LINGER_MS;
    return isDone && waiting[0]?.isRacing ? takeNext() : slot;
  });
  while (next.length < count && waiting.length > 0) next.push(...takeNext());

  const progressIn = ({ id }: Slot) => byId.get(id)?.progress ?? 0;
  const [weakest] = next
    .filter(({ since, isRacing }) => isRacing && now - since >= HOLD_MS)
    .sort((one, other) => progressIn(one) - progressIn(other));
  const [challenger] = waiting;
  if (weakest && challenger?.isRacing && challenger.progress > progressIn(weakest))
    next.splice(next.indexOf(weakest), 1, ...takeNext());
  return next;
}
