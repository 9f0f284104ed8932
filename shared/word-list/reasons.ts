// Why the reader refuses a file, or changes or leaves out a piece of it. The sentences are in client/text/host/word-list.ts.

export const MAX_LIST_MB = 2;
export const MAX_LIST_BYTES = MAX_LIST_MB * 1024 * 1024;

export type FileReason = 'pdf' | 'rtf' | 'markup' | 'binary' | 'too-large';

export interface Change {
  /** "to climb" is shortened to climb; "Café" is folded, and so typed as cafe; `to` has a clue that was cut. */
  code: 'shortened' | 'folded' | 'clue-cut';
  from: string;
  to: string;
}

/** For text that was never meant as a word. */
export type AsideCode = 'heading' | 'total' | 'other-column';

export type LeftOutReason =
  | { code: AsideCode }
  | { code: 'garbled' | 'no-letters' | 'several-words' | 'hyphen' | 'apostrophe' | 'digit-or-symbol' }
  | { code: 'outside-alphabet'; first: string; last: string }
  | { code: 'too-short'; min: number }
  | { code: 'too-long'; max: number }
  | { code: 'banned' | 'duplicate' }
  | { code: 'list-full'; max: number };
