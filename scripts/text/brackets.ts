import { PLACEHOLDER, type Message } from './message.ts';

/** The build mode in which every word from the catalogue stands between brackets. */
export const COVERAGE_MODE = 'text-coverage';

// Playwright's locators skip these two invisible characters, so the scenes still find their way.
const OPEN = '\u200b';
const CLOSE = '\u00ad';

/** Placeholders stay outside, so that what is put into one is judged for itself. A word in tiles must keep its length. */
export function bracket({ forms, context }: Message): string[] {
  if (context.startsWith('in tiles')) return forms;
  return forms.map((form) => OPEN + form.replace(PLACEHOLDER, `${CLOSE}$&${OPEN}`) + CLOSE);
}

export const withoutBracketed = (code: string) => code.replace(new RegExp(`${OPEN}.*?${CLOSE}`, 'g'), '');

/** The runs of words that are outside every bracket, and not marked as a name. */
export function unbracketed(text: string): string[] {
  const rest = text.replace(
    new RegExp(`(^|${OPEN})[^${OPEN}]*?${CLOSE}|${OPEN}[^${CLOSE}]*$|\u2068.*?\u2069`, 'gs'),
    '|',
  );
  return (rest.match(/\p{L}[\p{L}’' -]*\p{L}/gu) ?? []).filter((words) => /\p{Ll}/u.test(words));
}
