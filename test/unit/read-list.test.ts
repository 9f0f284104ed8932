import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { changeText, fileReasonText, leftOutText } from '../../client/text/host/word-list.ts';
import { en } from '../../shared/languages/en/index.ts';
import { es } from '../../shared/languages/es/index.ts';
import { asText } from '../../shared/csv/spreadsheet.ts';
import { decodeList } from '../../shared/word-list/decode.ts';
import { exportedLanguage, exportList } from '../../shared/word-list/export.ts';
import { checkEntries, clueGivesAway, readList } from '../../shared/word-list/read-list.ts';
import { MAX_LIST_BYTES } from '../../shared/word-list/reasons.ts';
import { readTable } from '../../shared/word-list/table.ts';

const FRUIT = ['apple', 'grape', 'lemon'];

/** An English list, with its words as they are typed and each reason worded as a host sees it. */
function read(text: string, options = {}) {
  const { words, changed, leftOut } = readList(readTable(text), en, options);
  return {
    words: words.map(({ word }) => en.fold(word)),
    changed: changed.map(changeText),
    leftOut: leftOut.map((entry) => ({ ...entry, reason: leftOutText(entry.reason) })),
  };
}

/** The words as they are written, each with its clue. */
function cards(text: string, said = {}, language = en) {
  const { words } = readList(readTable(text), language, { said });
  return words.map(({ word, clue }) => (clue ? `${word}=${clue}` : word)).join('|');
}

const nonsense = (index: number) =>
  `zzz${String(index).replace(/\d/g, (digit) => 'abcdefghij'.charAt(+digit))}`;

const wordsOf = (text: string) => read(text).words.join(' ');
const leftOutOf = (text: string) => read(text).leftOut.map((entry) => entry.text);

describe('a plain list', () => {
  it.each([
    'apple\ngrape\nlemon\n',
    '\ufeffAPPLE\r\n\r\nGRAPE\r\n\r\nLEMON',
    'Apple\rgrape\rlemon',
    'apple\n\ngrape\nlemon',
    '  apple \n\tgrape\nlemon\t',
    'apple, grape, lemon.',
    'apple, grape and lemon',
    'apple, grape, and lemon',
    'apple;grape;lemon;',
    'apple\tgrape\tlemon',
    'apple, grape; lemon',
    'apple,\ngrape,\nlemon,',
    'apple,,\n,,\ngrape,,\nlemon,,',
    'apple, grape,\nlemon',
    'apple grape lemon',
    'apple   grape   lemon',
    'apple - grape - lemon',
    'apple\u00a0\n\u200bgrape\nlem\u00adon',
    '1. apple\n2) grape\n(3) lemon',
    '1.apple\n2 grape\n3 - lemon',
    '1.\tapple\n2.\tgrape\n3.\tlemon',
    '1. apple 2. grape 3. lemon',
    'a) apple\nb. grape\niii. lemon',
    '- apple\n* grape\n• lemon',
    '\uf0b7\tapple\no\tgrape\n- [x] **lemon**',
    '"apple","grape","lemon"',
    '“apple”\n‘grape’\n«lemon»',
    '"apple\ngrape\nlemon',
    '"apple, grape, lemon"',
    `["apple", 'grape', "lemon"]`,
    'apple 🍎\ngrape 🍇\nlemon 🍋',
    'sep=;\n1;apple\n2;grape\n3;lemon',
  ])('is read whole from %j', (text) => {
    expect(read(text)).toEqual({ words: FRUIT, changed: [], leftOut: [] });
  });

  it.each(['', ' \n,,\n---\n'])('is empty for %j', (text) => {
    expect(read(text)).toEqual({ words: [], changed: [], leftOut: [] });
  });
});

describe('headings', () => {
  it.each([
    ['Word\napple\ngrape\nlemon', ['Word']],
    ['spelling\napple\ngrape\nlemon', ['spelling']],
    ['TERM\nAPPLE\nGRAPE\nLEMON', ['TERM']],
    ['Week 3 spellings\n\nWords\napple\ngrape\nlemon', ['Week 3 spellings', 'Words']],
    ['Week 3 spellings\napple grape lemon', ['Week 3 spellings']],
    ['Week 3, Mrs Patel\napple\ngrape\nlemon', ['Week 3, Mrs Patel']],
    ['Week 3 - Fruit\napple\ngrape\nlemon', ['Week 3 - Fruit']],
    ['Name: Sarah\napple\ngrape\nlemon', ['Name: Sarah']],
    ['Name: Sarah\nDate: Monday\napple\ngrape\nlemon', ['Name: Sarah', 'Date: Monday']],
    ['# Source: Market\nword\napple\ngrape\nlemon', ['# Source: Market', 'word']],
    ['Market report\n""\nword\napple\ngrape\nlemon', ['Market report', 'word']],
    ['```csv\nword\napple\ngrape\nlemon\n```', ['```csv', 'word']],
    ['Name\nApple\nGrape\nLemon', ['Name']],
    ['Fresh Fruit\napple grape lemon', ['Fresh Fruit']],
    ['Fruit\n\nApple\nGrape\nLemon', ['Fruit']],
    ['Fruit\n=====\napple\ngrape\nlemon', ['Fruit']],
    ['fruit\n1. apple\n2. grape\n3. lemon', ['fruit']],
    ['Fruit\napple, grape, lemon', ['Fruit']],
    ['# Fruit\napple\nSour:\ngrape\nWeek 4\nlemon', ['# Fruit', 'Sour:', 'Week 4']],
    ['Fruit: apple, grape, lemon', ['Fruit:']],
    ['Week 1: apple, grape\nWeek 2: lemon', ['Week 1:', 'Week 2:']],
    ['Day 1: Apple\nDay 2: Grape\nDay 3: Lemon', ['Day 1:', 'Day 2:', 'Day 3:']],
    ['Name: ______\nFruit\n\nWords\napple\ngrape\nlemon', ['Name: ______', 'Fruit', 'Words']],
  ])('are left out of %j', (text, headings) => {
    const { words, leftOut } = read(text);
    expect(words).toEqual(FRUIT);
    expect(leftOut).toMatchObject(headings.map((text) => ({ text, reason: 'Looks like a heading' })));
  });

  it.each([
    ['Word\nterm\nspelling', 'term spelling'],
    ['apple\nword\nlemon', 'apple word lemon'],
    ['1. word\n2. game', 'word game'],
    ['word, game, play', 'word game play'],
    ['answer\nappear\narrive', 'answer appear arrive'],
    ['word', 'word'],
  ])('do not swallow the words of %j', (text, words) => {
    expect(wordsOf(text)).toBe(words);
  });
});

describe('a table', () => {
  it.each([
    'No.,Word,Meaning\n1,apple,"red, round"\n2,grape,vine\n3,lemon,sour',
    'Fruit test,,\n,,\nFrench,Word,Level\npomme,apple,easy\nraisin,grape,hard\ncitron,lemon,easy',
    'Details,,,Marks\nNo.,French,Word,Score\n1,pomme,apple,2\n2,raisin,grape,5\n3,citron,lemon,1',
    'Apple,A round fruit\ngrape,grows on vines\nlemon,sour and yellow',
    'Clue;Answer\nred, round;apple\nvine;grape\nsour;lemon',
    'Deutsch;Englisch\nApfel;apple\nTraube;grape\nZitrone;lemon',
    'Français,Anglais\nPomme,Apple\nRaisin,Grape\nCitron,Lemon',
    'Fruit,Price\napple,1.20\ngrape,2\nlemon,0.5',
    'Fruit,Colour\napple,green\ngrape,purple\nlemon,yellow',
    'apple\tpomme\ngrape\traisin\nlemon\tcitron',
    'apple,noun,pomme\ngrape,noun,raisin\nlemon,noun,citron',
    'apple,a fruit, round, crisp\ngrape,grows on vines\nlemon,sour',
    'apple    a round fruit\ngrape    grows on vines\nlemon    sour',
    '| Word | Meaning |\n|---|---|\n| apple | crisp |\n| grape | vine |\n| lemon | sour |',
    'Word,Hint\napple,crisp\nWord,Hint\ngrape,vine\nlemon,',
    'apple - red, round\ngrape – vine\nlemon = sour',
    '1. apple: a round fruit\n2. grape: vine\n3. lemon: sour',
    '1.\tapple - crisp, round\n2.\tgrape - vine\n3.\tlemon - sour',
    'apple: crisp, round\ngrape: small, sweet\nlemon: sour',
    'fruit,price\napple,1.20\ngrape,2\nlemon,3',
    'word,pos,freq\napple,noun,1\ngrape,verb,2\nlemon,adj,3',
    'apple,noun,pomme\ngrape,verb,raisin\nlemon,adj,citron',
    'Word 1,Word 2\napple,lemon\ngrape,',
    'Fruit\n\napple\n\ngrape\n\nlemon',
    'A,apple\nB,grape\nC,lemon',
    'apple (red, round)\ngrape (noun)\nlemon',
  ])('gives only its words from %j', (text) => {
    expect(read(text).words).toEqual(FRUIT);
  });

  it.each([
    'apple,grape,lemon\nmango,melon,peach',
    'apple grape lemon mango\nmelon peach',
    'Week 1,Week 2\napple,mango\ngrape,melon\nlemon,peach',
    '1. apple\t2. grape\n3. lemon\t4. mango\n5. melon\t6. peach',
    'Please practise these before next Friday\napple\ngrape\nlemon\nmango\nmelon\npeach',
    '1,apple,2,grape\n3,lemon,4,mango\n5,melon,6,peach',
  ])('is read whole and in order from %j', (text) => {
    expect(wordsOf(text)).toBe('apple grape lemon mango melon peach');
  });

  it.each([
    ['Word,Meaning\nglossary,A list of words', 'glossary=A list of words'],
    ['Word,Meaning\nflock,a group a shepherd keeps', 'flock=a group a shepherd keeps'],
    ['Week,Word\nWeek 1,apple', 'apple'],
    ['Word,Level,Example,Clue\nice,easy,Ice is cold.,frozen water', 'ice=frozen water'],
    ['evaporation\twater turning into gas', 'evaporation=water turning into gas'],
    ['apple - red, round\ngrape: vine\nlemon', 'apple=red, round|grape=vine|lemon'],
    ['apple (red, round)\ngrape\nlemon', 'apple=red, round|grape|lemon'],
    ['apple,a fruit, round, crisp\ngrape,on vines', 'apple=a fruit, round, crisp|grape=on vines'],
    ['apple,noun,pomme\ngrape,noun,raisin', 'apple=pomme|grape=raisin'],
    ['No.,Word,Clue,Week\n1,ice," Water, frozen ",1', 'ice=Water, frozen'],
    ['apple, a fruit, round\ngrape, on vines', 'apple=a fruit, round|grape=on vines'],
    ['happy\tglad, merry, gay\nsad\tblue, down, low', 'happy=glad, merry, gay|sad=blue, down, low'],
    ['happy;glad, merry, gay\nsad;blue, down, low', 'happy=glad, merry, gay|sad=blue, down, low'],
    ['Week 3, Mrs Patel\nWord;Clue\napple;red\ngrape;vine', 'apple=red|grape=vine'],
    ['apple\t"An apple a day" it says\ngrape\ton a vine', 'apple="An apple a day" it says|grape=on a vine'],
    [
      'french,english,lesson\nchien,dog,1\nle chat,the cat,1\nla maison,the house,1\nrouge,red,2',
      'dog=chien|cat=le chat|house=la maison|red=rouge',
    ],
    [
      'laver\tto wash\nfinir\tto end\nprendre soin de ses amis\tto care for friends',
      'laver=to wash|finir=to end',
    ],
    ['Week 3 spellings\napple;red, round\ngrape;on vines', 'apple=red, round|grape=on vines'],
    ['apple,red; round\ngrape,small; on vines', 'apple=red; round|grape=small; on vines'],
    ['Word,Clue\napple,"red | round"\ngrape,"a|b"', 'apple=red | round|grape=a|b'],
    ['apple\t"a red fruit\ngrape\ton a vine', 'apple="a red fruit|grape=on a vine'],
    ['Clue,Answer\nFruit: red,apple\nFruit: small,grape', 'apple=Fruit: red|grape=Fruit: small'],
    ['Word,Meaning,Word,Meaning\napple,red,grape,vine', 'apple|grape'],
    ['apple (n)\ta round fruit\ngrape (n)\ton a vine', 'apple=a round fruit|grape=on a vine'],
    ['Word:,Meaning:,Level:\napple,red,1\ngrape,vine,2', 'apple=red|grape=vine'],
    ['Fruit: apple, grape,\nlemon, mango\nmelon, peach', 'apple|grape|lemon|mango|melon|peach'],
    ['Apple - a fruit: red, round\nGrape - a fruit', 'Apple=a fruit: red, round|Grape=a fruit'],
    ['apple - red\nmelon - big - wet', 'apple=red|melon=big - wet'],
    [
      'apple - red\ngrape - small; sweet\nlemon - sour\nlime - green',
      'apple=red|grape=small; sweet|lemon=sour|lime=green',
    ],
    ['apple - red, grape - vine', 'apple=red|grape=vine'],
    ['Fruit\n1.\tapple = pomme\n2.\tgrape = raisin', 'apple=pomme|grape=raisin'],
    ['#guid column:1\n#x7Kq\tapple\ta fruit\nb9&Zr\triver\twater', 'apple=a fruit|river=water'],
    ['Word,Week\napple,1\nriver,1\nTotal,2', 'apple|river'],
    ['Word,Week\napple,1\ntotal,2', 'apple|total'],
    ['casa 900\nperro 800\nverde 700', 'casa|perro|verde'],
    [
      '#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\nx7Kq#1\tBasic\tapple\ta fruit\nb9&Zr\tBasic\triver\twater',
      'apple=a fruit|river=water',
    ],
    ['<b>apple</b>\ta fruit<br>red', 'apple=a fruit red'],
    ['apple\tsalt&nbsp;&amp; 1 < 2 [sound:a.mp3]', 'apple=salt & 1 < 2'],
    [
      'to climb;steigen\nto swim;schwimmen\nthe house;das Haus',
      'climb=steigen|swim=schwimmen|house=das Haus',
    ],
    ['Easy,Medium,Hard\nMilk,River,Rhythm\nFrog,Cloud,Island', 'Milk|Frog|River|Cloud|Rhythm|Island'],
    ['Week 1,Week 2\napple,cloud\nriver,storm', 'apple|river|cloud|storm'],
    ['Answer\nQuestion\nReason', 'Answer|Question|Reason'],
    ['accident(ally)\nactual(ly)\naddress', 'accident|actual|address'],
    ['cat dog\nbird fish', 'cat|dog|bird|fish'],
    ['das Haus\nl’école\nÁRBOL\nStraße', 'Haus|école|árbol|Straße'],
  ])('gives the words and clues of %j', (text, expected) => {
    expect(cards(text)).toBe(expected);
  });

  it.each([
    ['to climb;steigen\nthe house;das Haus', { wordColumn: 1 }, 'steigen=to climb|Haus=the house'],
    ['Week 1,Week 2\napple,cloud\nriver,storm', { wordColumn: 1 }, 'cloud|storm'],
    ['Word,Clue,Word,Clue\napple,red,cloud,white', { wordColumn: 2 }, 'cloud=white'],
    ['Week 1,,Week 2,\napple,a fruit,cloud,in the sky', { wordColumn: 2 }, 'cloud=in the sky'],
    ['chien - dog\nchat - cat', { wordColumn: 1 }, 'dog=chien|cat=chat'],
    ['apple,pomme\ngrape,raisin', { clueColumn: 1 }, 'apple=pomme|grape=raisin'],
    ['apple,pomme\ngrape,raisin', { clueColumn: 0 }, 'pomme=apple|raisin=grape'],
    ['Word,Clue\napple,red', { clueColumn: 'none' }, 'apple'],
    ['apple,pomme\ngrape,raisin\nlime,citron', { wordColumn: 'all' }, 'apple|pomme|grape|raisin|lime|citron'],
    ['Name\nApple\nGrape', { hasHeader: false }, 'Name|Apple|Grape'],
    ['Animals\nTiger\nZebra', { hasHeader: true }, 'Tiger|Zebra'],
    ['Red,Blue,Tan\nMilk,River,Sand', { hasHeader: true }, 'Milk|River|Sand'],
  ])('%j follows what the host says: %j', (text, said, expected) => {
    expect(cards(text, said)).toBe(expected);
  });

  it('takes the column of the room’s language', () => {
    expect(cards('English,Español\nbun,moño\nmonkey,mono', {}, es)).toBe('moño=bun|mono=monkey');
  });

  it.each([
    ['Word,Meaning\nshopping list,things to buy', 'shopping list', 'More than one word'],
    [
      'laver\tto wash\nprendre soin de ses amis\tto care\nfinir\tto end',
      'prendre soin de ses amis',
      'More than one word',
    ],
    ['No.,Word\nWeek 2,\n1,apple', 'Week 2', 'Looks like a heading'],
    ['French,Word\npomme,\nraisin,grape', 'pomme', 'Not in the column of words'],
    ['apple,1\nTotal,1', 'Total, 1', 'Looks like a total'],
  ])('gives a true reason for line 2 of %j', (list, text, reason) => {
    expect(read(list).leftOut).toContainEqual({ text, line: 2, reason });
  });

  it('lists a lost word first, and counts lines through a cell that spans two', () => {
    expect(read('Week 3\nWord,Meaning\napple,"red\nround"\nox,strong').leftOut).toEqual([
      { text: 'ox', line: 5, reason: 'Fewer than 3 letters' },
      { text: 'Week 3', line: 1, reason: 'Looks like a heading' },
    ]);
  });

  it('says what it shortened', () => {
    const text = `to climb\t${'up and '.repeat(30)}\nthe house\thome`;
    expect(read(text).changed).toEqual([
      'Changed "to climb" to "climb".',
      'The clue for "climb" was cut to 120 characters.',
      'Changed "the house" to "house".',
    ]);
    expect(cards(text)).toBe(`climb=${'up and '.repeat(16)}up and…|house=home`);
  });
});

it.each([
  ['apple', 'Apples are red', true],
  ['école', 'Une ECOLE', true],
  ['cat', 'Two cats', true],
  ['cat', 'It can catch mice', false],
  ['ice', 'Nice and cold', false],
])('%s is given away by %j: %s', (word, clue, expected) => {
  expect(clueGivesAway({ word, clue }, en)).toBe(expected);
});

describe('an exported list', () => {
  it('keeps text as text in a spreadsheet', () => {
    const words = [
      { word: 'true', clue: '=1+1' },
      { word: 'moño', clue: 'a;=2' },
      { word: 'may', clue: '' },
    ];
    expect(exportList(words, 'es')).toBe(
      `\ufeff"Word","Clue","Language"\r\n"'true","'=1+1","es"\r\n"moño","a;'=2","es"\r\n"may","","es"\r\n`,
    );
    expect(asText('May 5')).toBe("'May 5");
  });

  it('reads back exactly', async () => {
    const text = fc.constantFrom('Word', 'Total', 'true', 'moño', 'Week', 'the', 'Haus');
    const piece = fc.constantFrom(...`'~"~;~,~|~=~ - ~ ~a~é~1.~<b>~&amp;~#~(~)~:~👩‍🔬`.split('~'));
    const clue = fc.array(piece, { maxLength: 10 }).map((pieces) => pieces.join(''));
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.record({ text, clue, line: fc.nat() }), { minLength: 1 }),
        async (entries) => {
          const { words } = checkEntries(entries, es);
          const table = readTable((await decodeList(Buffer.from(exportList(words, 'es')))).text);
          expect(readList(table, es)).toMatchObject({ words, leftOut: [] });
          expect(exportedLanguage(table)).toBe('es');
        },
      ),
      { numRuns: 300 },
    );
  });
});

describe('a word', () => {
  it.each([
    ['Café', 'cafe'],
    ['Straße', 'strasse'],
    ['Æther', 'aether'],
    ['cœur', 'coeur'],
    ['søster', 'soster'],
    ['Łódź', 'lodz'],
    ['ﬁnal', 'final'],
  ])('%s folds to %s, and says so', (from, to) => {
    const reading = { words: [to], changed: [`"${from}" is typed as "${to}".`], leftOut: [] };
    expect(read(from)).toEqual(reading);
    expect(read(from.normalize('NFD'))).toEqual(reading);
  });

  it.each([
    ['ox', 'Fewer than 3 letters'],
    ['precipitation', 'More than 12 letters'],
    ['ice cream', 'More than one word'],
    ['great white shark', 'More than one word'],
    ['well-off', 'Has a hyphen'],
    ['don’t', 'Has an apostrophe'],
    ["dogs'", 'Has an apostrophe'],
    ['4ever', 'Has a digit or a symbol'],
    ['lego™', 'Has a digit or a symbol'],
    ['1234', 'Not a word'],
    ['слово', 'Has letters outside A to Z'],
    ['cafÃ©', 'Garbled: save the file as UTF-8'],
    ['cafŽ', 'Garbled: save the file as UTF-8'],
    ['Äpple', 'Already in the list'],
    ['Rude', 'Not allowed'],
  ])('%s is left out: %s', (text, reason) => {
    const reading = read(`apple\n${text}\ngrape\nlemon`, { isBanned: (word) => word === 'rude' });
    expect(reading).toEqual({ words: FRUIT, changed: [], leftOut: [{ text, line: 2, reason }] });
  });

  it('is left out after the 500th', () => {
    const all = Array.from({ length: 501 }, (_, index) => nonsense(index));
    const { words, leftOut } = read(all.join('\n'));
    expect(words).toEqual(all.slice(0, 500));
    expect(leftOut).toEqual([{ text: all[500], line: 501, reason: 'Past the limit of 500 words' }]);
  });

  it('is never lost in silence, whatever surrounds it', () => {
    const word = fc.constantFrom(...FRUIT, 'Word', 'Melon', 'Week 3', 'the', '12');
    const gap = fc.constantFrom(...'\n|\n\n|,|;|\t| |  | - |: |"| (|) |\n1. | and '.split('|'));
    const list = fc.array(fc.tuple(word, gap), { maxLength: 12 }).map((parts) => parts.flat().join(''));
    fc.assert(
      fc.property(list, (text) => {
        const table = readTable(text);
        const { wordColumn, hasHeader } = readList(table, en).layout;
        // The host sees the header and the other columns in the table, marked as such.
        const marked = table.rows.flatMap(({ cells }, row) =>
          cells.filter(
            (_, column) => wordColumn !== 'all' && (column !== wordColumn || (hasHeader && row === 0)),
          ),
        );
        const shown = [cards(text), ...read(text).changed, ...leftOutOf(text), ...marked]
          .join(' ')
          .toLowerCase();
        // A clue goes with its word when that is left out.
        const reported = read(text).leftOut.map(({ line }) => table.rows.find((row) => row.line === line));
        const beside = reported
          .flatMap((row) => row?.cells ?? [])
          .join(' ')
          .toLowerCase();
        const given = (text.toLowerCase().match(/[a-z]{4,}/g) ?? []).filter((each) => !beside.includes(each));
        expect(given.filter((each) => !shown.includes(each))).toEqual([]);
      }),
      { numRuns: 1000 },
    );
  });
});

describe('a file', () => {
  const text = '“café”\r\ncœur – €';
  const utf16 = (source: string) => Buffer.from(source, 'utf16le');
  const bytes = (source: string) => Buffer.from(source, 'latin1');

  it.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a BOM', Buffer.from(`\ufeff${text}`)],
    ['UTF-16 LE', utf16(text)],
    ['UTF-16 LE with a BOM', utf16(`\ufeff${text}`)],
    ['UTF-16 BE', utf16(text).swap16()],
    ['UTF-16 BE with a BOM', utf16(`\ufeff${text}`).swap16()],
    ['Windows-1252', bytes('\x93caf\xe9\x94\r\nc\x9cur \x96 \x80')],
  ])('is decoded from %s', async (_, file) => {
    expect(await decodeList(file)).toEqual({ ok: true, text });
  });

  it.each(['BMW', 'MZANSI', 'ID3', 'OTTOMAN'])('is text although it starts with %s', async (first) => {
    const text = `${first}\r\ncafé`;
    for (const file of [Buffer.from(text), bytes(text)])
      expect(await decodeList(file)).toEqual({ ok: true, text });
  });

  it('of 2 MB is read, with an accent on its last line', async () => {
    const lines = Array.from({ length: 16_000 }, (_, index) => `${nonsense(index)}\t${'a clue '.repeat(17)}`);
    const decoded = await decodeList(Buffer.from(`${lines.join('\n')}\ncafé\ta drink`));
    const { words, leftOut } = read(decoded.text);
    expect(words).toHaveLength(500);
    expect(leftOut.at(-1)).toEqual({ text: 'café', line: 16_001, reason: 'Past the limit of 500 words' });
  });

  it.each([
    ['.xlsx', 'PK\x03\x04\x14\x00'],
    ['Excel', `\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1${'\0'.repeat(16)}`],
    ['PDF', '%PDF-1.7'],
    ['.rtf', '{\\rtf1\\ansi apple}'],
    ['HTML', '<!DOCTYPE html><p>apple'],
    ['not plain text', '\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01'],
    ['not plain text', 'BM\x3a\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\x01\0\0\0'],
    ['not plain text', 'MZ\x90\0\x03\0\0\0\x04\0\0\0\xff\xff\0\0'],
    ['2 MB', 'a'.repeat(MAX_LIST_BYTES + 1)],
  ])('is refused with advice: %s', async (kind, content) => {
    const { ok, reason } = await decodeList(bytes(content));
    expect(ok).toBe(false);
    expect(fileReasonText(reason)).toMatch(new RegExp(`${kind}.*Save`));
  });
});
