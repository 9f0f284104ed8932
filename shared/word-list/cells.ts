// What typed text may hold besides a word: a bullet or a number, HTML, or a meaning.

/** Word's bullets paste as characters of the private use area, and as a lone o. */
const BULLET = /[-–—*+>•·‣⁃∙→■-◿☐-☒★✓✔➢➤\uf000-\uf0ff]\ufe0f?|\[[ x]?\]|o$/;
const NUMBER = /[#(]?\d{1,4}(?:\.\d+)*(?:[.):]+| ?[-–—]|(?= |$))/;
const LETTER = /\(?(?:[a-z]|[ivx]{2,5})(?:\)|\.(?= |$))/;
const MARKER = new RegExp(`^(?:(?:${BULLET.source}|${NUMBER.source}|${LETTER.source})[\\s,]*){1,3}`, 'i');
const PAIR = /^([^,(]+?(?:\([^()]*\))?)(?: [-–—=]+>? | → |[–—=]|:(?!\/\/),?|- )(.+)$/s;
const BRACKETS = /^([^,(]+) \(([^()]*)\)\.?$/;
const ENTITIES: Record<string, string> = { nbsp: ' ', amp: '&', lt: '<', gt: '>', quot: '"' };

/** On one line, and without what cannot be seen. The joiner stays, as some emoji are made with it. */
export function cleanText(text: string): string {
  const visible = text.replace(/(?!\u200d)\p{Cf}/gu, '').normalize('NFC');
  return visible.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

/** Flashcard programs export their formatting. */
export function withoutHtml(cell: string): string {
  return cell
    .replace(/<\/?(br|div|p|li|[ou]l)\b[^<>]*>|\[sound:[^[\]]*\]/gi, ' ')
    .replace(/<\/?(a|b|i|u|em|strong|span|font|su[bp]|img)\b[^<>]*>/gi, '')
    .replace(/&(nbsp|amp|lt|gt|quot|#39|#x27);/g, (_, name: string) => ENTITIES[name] ?? "'");
}

/** Text without the bullet or number that starts it. The stars around a bold word are no bullet. */
export const unmarked = (text: string) => (/^\*+[^*\s]+\*/.test(text) ? text : text.replace(MARKER, ''));

export const isMarked = (text: string) => unmarked(text) !== text;

/** The two parts of "word - meaning", "word: meaning" or "word (meaning)". */
export function readPair(line: string): string[] | undefined {
  const text = unmarked(line);
  return (PAIR.exec(text) ?? BRACKETS.exec(text))?.slice(1).map((part) => part.trim());
}
