import { PAGE_LANGUAGE } from './language.ts';

// The build turns each sentence that has placeholders into a call of one of these. See docs/languages.md.

const pluralRules = new Intl.PluralRules(PAGE_LANGUAGE);

/** In the order of a catalogue's forms. It may leave off the last ones, such as the French form for millions. */
const categories = ['zero', 'one', 'two', 'few', 'many', 'other'].filter((category) =>
  (pluralRules.resolvedOptions().pluralCategories as string[]).includes(category),
);

type Value = string | number | null | undefined;

export function say(text: string, ...values: Value[]): string {
  return text.replace(/\{(\d+)\}/g, (_, index: string) => String(values[Number(index)] ?? ''));
}

/** `forms` has a form feed between one form and the next. */
export function sayPlural(count: number, forms: string, ...values: Value[]): string {
  const each = forms.split('\f');
  return say(each[categories.indexOf(pluralRules.select(count))] ?? each.at(-1) ?? '', ...values);
}
