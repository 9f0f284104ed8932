import { alphabetRange, isInAlphabet, type Language } from '../languages/language.ts';
import { HOST_WORD_LENGTHS } from '../protocol/settings.ts';
import { isTitle } from './headings.ts';
import type { LeftOutReason } from './reasons.ts';

const OPENING = /^["“”„«»‹›([{*_`¿¡ ]{1,8}/;
const CLOSING = /["“”«»‹›)\]}*_`.!?…。 \p{Emoji_Presentation}]{1,8}$/u;
/** Single quotes are removed only in pairs: alone, one is an apostrophe. */
const SINGLE_QUOTED = /^['‘’‚](.+)['‘’]$/;
/** Text read in the wrong encoding would fold to a plausible word: "cafŽ" to cafz, "ñëîâî" to neiai. */
const WRONG_ENCODING = /\ufffd|[a-z][À-ÖØ-ÞŠŽŒŸ]|Ã[\u00a1-\u00bf]|^[À-ÿ]{4,}$/;

/** What vocabulary lists put around a word: "to climb", "das Haus", "l’école", and a count in "casa 900". */
const AROUND =
  /^(?:(?:to|the|an?|l[ae]s?|une?|el|los|una|os?|as|uma?|der|die|das|eine?|se|sich) |[ls]['’])(\p{L}+)$|^(\p{L}+) \d[\d.,]*$/iu;
const NOTE = /(?<=\p{L}) ?\([^()]*\)\.?$/u;

/** `given` is without the punctuation around it. `word` keeps accents and a capital, but not ALL CAPITALS. */
export function readSpelling(text: string, language: Language) {
  const given = NOTE.test(text) ? text : trim(trim(text).replace(SINGLE_QUOTED, '$1'));
  const bare = bareWord(given);
  const folded = language.fold(bare);
  const word = bare === bare.toUpperCase() ? bare.toLowerCase() : bare;
  return { given, word, folded, reason: checkSpelling(bare, folded, language) };
}

/** The number in "Week 3" is no count. */
export const bareWord = (text: string) =>
  /\d$/.test(text) && isTitle(text) ? text : text.replace(NOTE, '').replace(AROUND, '$1$2');

const trim = (text: string) => text.replaceAll('\u200d', '').replace(OPENING, '').replace(CLOSING, '');

function checkSpelling(written: string, word: string, language: Language): LeftOutReason | undefined {
  if (WRONG_ENCODING.test(written) && !isInAlphabet(written.toLowerCase(), language))
    return { code: 'garbled' };
  if (!/\p{L}/u.test(word)) return { code: 'no-letters' };
  if (/\s/.test(word)) return { code: 'several-words' };
  if (/[-‐‑]/.test(word)) return { code: 'hyphen' };
  if (/['‘’ʼ´]/.test(word)) return { code: 'apostrophe' };
  if (/\P{L}/u.test(word)) return { code: 'digit-or-symbol' };
  if (!isInAlphabet(word, language)) return { code: 'outside-alphabet', ...alphabetRange(language) };
  const [min, max] = HOST_WORD_LENGTHS;
  if (word.length < min) return { code: 'too-short', min };
  return word.length > max ? { code: 'too-long', max } : undefined;
}
