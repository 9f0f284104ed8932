import { describe, expect, it } from 'vitest';
import { bracket, unbracketed } from '../../scripts/text/brackets.ts';
import { parseCatalogue, updatedCatalogue } from '../../scripts/text/catalogue.ts';
import { faultsOf } from '../../scripts/text/faults.ts';
import { messagesIn } from '../../scripts/text/source/sources.ts';

const found = (file, source) => messagesIn(file, source).map(({ forms }) => forms.join(' | '));

describe('finding text', () => {
  it.each([
    ['<p class="muted small" title="close">\n  Hello,\n  {name}!\n</p>', ['close', 'Hello, {0}!']],
    ['<button><Icon of={X} /> Copy</button>', ['Copy']],
    ['<p><b>Skill</b> of <bdi translate="no">{name}</bdi></p>', ['<0>Skill</0> of {1}']],
    ["<i class={on ? 'big one' : ''}>{status === 'away' ? 'gone' : ''}</i>", ['gone']],
    ['<Table kind="wide" note="after {counted(n, \'round\')}" />', ['after {0} round | after {0} rounds']],
    ['<b translate="no">Swift Otter</b><!-- @code -->npm start', []],
  ])('in the markup %j', (source, messages) => {
    expect(found('client/web/A.svelte', source)).toEqual(messages);
  });

  it.each([
    ["class A { error = 'Try again'; }", ['Try again']],
    ['const a = `${name} wins`;', ['{0} wins']],
    ["const a = { label: 'you', kind: 'bot' };", ['you']],
    [
      'const a = plural(n, `${who} has a row`, `${who} has ${n} rows`);',
      ['{0} has a row | {0} has {1} rows'],
    ],
    ["if (key === 'Home') send('Enter'); find('button, a'); throw new Error('No list here');", []],
    ["const a = [/* @text */ 'away', /* @code */ 'Not this'];", ['away']],
  ])('in the script %j', (source, messages) => {
    expect(found('client/web/a.ts', source)).toEqual(messages);
  });
});

describe('a catalogue', () => {
  const messagesOf = (source) => messagesIn('client/text/a.ts', source);
  const messages = messagesOf("[`${name} wins`, counted(n, 'point')]");
  const GERMAN = `msgid "{0} wins"\nmsgstr "{0} gewinnt"

msgid "{0} point"\nmsgid_plural "{0} points"\nmsgstr[0] "{0} Punkt"\nmsgstr[1] "{0} Punkte"\n`;

  it('keeps its translations through an update, which names no line', () => {
    const updated = updatedCatalogue('de', parseCatalogue(GERMAN), messages);
    expect(updated).toContain('#: client/text/a.ts\n#. {0}: name\nmsgid "{0} wins"\nmsgstr "{0} gewinnt"');
    expect(faultsOf(parseCatalogue(updated), messages)).toEqual([]);
  });

  it.each([
    ['"{0} gewinnt"', '""', 'is not translated'],
    ['msgid "{0} wins"', '#, fuzzy\nmsgid "{0} wins"', 'is marked fuzzy'],
    ['{0} gewinnt', '{1} gewinnt', 'placeholders'],
    ['{0} gewinnt', '{0} {gewinnt', 'placeholders'],
    ['{0} Punkte', 'Punkte', 'placeholders'],
    ['msgstr[1] "{0} Punkte"', '', 'has 1 forms, and needs 2'],
    ['msgid "{0} wins"\nmsgstr "{0} gewinnt"', '', 'is not in the catalogue'],
    ['Punkte"\n', 'Punkte"\n\nmsgid "Old"\nmsgstr "Alt"', 'is no longer used'],
  ])('is refused when %j becomes %j', (right, wrong, fault) => {
    const catalogue = parseCatalogue(GERMAN.replace(right, wrong));
    expect(faultsOf(catalogue, messages)).toEqual([expect.stringContaining(fault)]);
  });
});

it('the coverage walk sees a word that was put into a translated sentence', () => {
  expect(
    unbracketed(
      `${bracket({ context: '', forms: ['You are {0} now'] })[0].replace('{0}', 'left out')} CRANE`,
    ),
  ).toEqual(['left out']);
});
