import type { LanguageCode } from '../../../shared/languages/index.ts';
import { MAX_CLUE_LENGTH } from '../../../shared/protocol/settings.ts';
import {
  MAX_LIST_MB,
  type Change,
  type FileReason,
  type LeftOutReason,
} from '../../../shared/word-list/reasons.ts';
import { counted } from '../numbers.ts';
import { languageName } from '../room/word-language.ts';

/** Why a file cannot be read as a list, and what to do about it. */
export function fileReasonText(reason: FileReason): string {
  switch (reason) {
    case 'too-large':
      return `This file is over ${MAX_LIST_MB} MB. Save just the words as CSV or plain text.`;
    case 'pdf':
      return 'This file is a PDF. Save it as plain text (.txt), or copy the words and paste them.';
    case 'rtf':
      return 'This file is rich text (.rtf). Save it as plain text (.txt), or copy the words and paste them.';
    case 'markup':
      return 'This file is HTML or XML. Save it as CSV or plain text (.txt), or copy the words and paste them.';
    case 'binary':
      return 'This file is not plain text: it may be from Excel or Word, such as .xlsx or .docx. Save it as CSV or plain text (.txt), or copy the words and paste them.';
  }
}

export function changeText({ code, from, to }: Change): string {
  switch (code) {
    case 'shortened':
      return `Changed "${from}" to "${to}".`;
    case 'folded':
      return `"${from}" is typed as "${to}".`;
    case 'clue-cut':
      return `The clue for "${to}" was cut to ${MAX_CLUE_LENGTH} characters.`;
  }
}

export function giveawayText(word: string): string {
  return `The clue for "${word}" contains the word.`;
}

export function leftOutText(reason: LeftOutReason): string {
  switch (reason.code) {
    case 'heading':
      return 'Looks like a heading';
    case 'total':
      return 'Looks like a total';
    case 'other-column':
      return 'Not in the column of words';
    case 'garbled':
      return 'Garbled: save the file as UTF-8';
    case 'no-letters':
      return 'Not a word';
    case 'several-words':
      return 'More than one word';
    case 'hyphen':
      return 'Has a hyphen';
    case 'apostrophe':
      return 'Has an apostrophe';
    case 'digit-or-symbol':
      return 'Has a digit or a symbol';
    case 'outside-alphabet':
      return `Has letters outside ${reason.first.toUpperCase()} to ${reason.last.toUpperCase()}`;
    case 'too-short':
      return `Fewer than ${reason.min} letters`;
    case 'too-long':
      return `More than ${reason.max} letters`;
    case 'banned':
      return 'Not allowed';
    case 'duplicate':
      return 'Already in the list';
    case 'list-full':
      return `Past the limit of ${reason.max} words`;
  }
}

export function takenText(taken: number, leftOut: number): string {
  return leftOut > 0
    ? `${counted(taken, 'word')} taken, ${leftOut} left out`
    : `${counted(taken, 'word')} taken`;
}

export function listSummaryText(words: number, language: LanguageCode): string {
  return `${counted(words, 'word')}, ${languageName(language)}`;
}
