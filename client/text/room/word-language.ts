import type { LanguageCode } from '../../../shared/languages/index.ts';
import { PAGE_LANGUAGE } from '../runtime/language.ts';

/** As the page's language has it inside a sentence: "Spanish", or "espagnol". */
export function languageName(code: LanguageCode): string {
  return new Intl.DisplayNames(PAGE_LANGUAGE, { type: 'language' }).of(code) ?? code;
}

/** On its own, in a list to choose from. */
export function languageLabel(code: LanguageCode): string {
  return languageName(code).replace(/^./u, (first) => first.toUpperCase());
}

/** For a list of rules. Empty when the words are in the page's own language, as they are from an older server. */
export function languageRule(code: LanguageCode | undefined): string {
  return !code || code === PAGE_LANGUAGE ? '' : `words in ${languageName(code)}`;
}
