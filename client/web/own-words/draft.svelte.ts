import { LANGUAGES, type LanguageCode } from '../../../shared/languages/index.ts';
import { exportedLanguage } from '../../../shared/word-list/export.ts';
import type { Layout } from '../../../shared/word-list/layout.ts';
import { checkEntries, readList, type ListWord, type Reading } from '../../../shared/word-list/read-list.ts';
import { MAX_LIST_BYTES } from '../../../shared/word-list/reasons.ts';
import { readTable } from '../../../shared/word-list/table.ts';
import type { StoredList } from '../storage/shapes.ts';
import { loadDraft, MAX_DRAFT_TEXT, saveDraft } from './stored-lists.ts';

export type DraftSource = Partial<Pick<Draft, 'text' | 'edited' | 'name' | 'ownLanguage'>>;

export const sourceOf = ({ name, words, language }: StoredList): DraftSource => ({
  name,
  edited: words,
  ownLanguage: language,
});

/** The list that a host is putting together: text and what they say of its layout, or words that they have edited. */
export class Draft {
  text = $state('');
  said = $state.raw<Partial<Layout>>({});
  /** Once there are any, they stand in for the text. */
  edited = $state.raw<ListWord[] | null>(null);
  /** Of the saved list or file that it came from. */
  name = $state('');
  ownLanguage = $state<LanguageCode | null>(null);
  /** The page has no list of slurs, so it learns of one when the server refuses it. */
  banned = $state.raw<string[]>([]);
  #roomLanguage: () => LanguageCode = () => 'en';

  readonly isTooLong = $derived(this.text.length > MAX_LIST_BYTES);
  readonly table = $derived(readTable(this.isTooLong ? '' : this.text));
  readonly language = $derived(this.ownLanguage ?? exportedLanguage(this.table) ?? this.#roomLanguage());
  readonly #isBanned = (word: string) => this.banned.includes(word);
  readonly #read = $derived(
    readList(this.table, LANGUAGES[this.language], { said: this.said, isBanned: this.#isBanned }),
  );
  readonly layout = $derived(this.#read.layout);
  readonly reading: Reading = $derived.by(() => {
    if (!this.edited) return this.#read;
    const entries = this.edited.map(({ word, clue }, index) => ({ text: word, clue, line: index + 1 }));
    return checkEntries(
      entries.filter(({ text, clue }) => text || clue),
      LANGUAGES[this.language],
      this.#isBanned,
    );
  });

  /** Carries on from the draft that the browser has kept. */
  constructor(roomLanguage: () => LanguageCode) {
    this.#roomLanguage = roomLanguage;
    Object.assign(this, loadDraft());
  }

  start(from: DraftSource): void {
    Object.assign(this, { text: '', said: {}, edited: null, name: '', ownLanguage: null }, from);
  }

  /** Of a text that is too long to keep, the words that were taken from it are kept. */
  store(): void {
    const { text, said, edited, name } = this;
    saveDraft(
      text.length > MAX_DRAFT_TEXT
        ? {
            name,
            ownLanguage: this.ownLanguage ?? exportedLanguage(this.table) ?? null,
            edited: edited ?? this.reading.words,
          }
        : { name, ownLanguage: this.ownLanguage, text, said, edited },
    );
  }
}
