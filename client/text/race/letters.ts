import type { RoomView } from '../../../shared/protocol/views.ts';

export const CAST_NOTICE = 'Being cast: a caster sees the word and all letters';
export const PEEK_NOTICE = 'Peek: solvers see the others’ letters';

/** The same in a word or two, for a line that is shared with a race. */
export function shortLetterNotices({ isCast, settings }: RoomView): string[] {
  return [isCast && 'being cast', settings.peek && 'peek'].filter((notice) => typeof notice === 'string');
}
