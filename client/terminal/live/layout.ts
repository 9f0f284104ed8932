import cliTruncate from 'cli-truncate';
import stringWidth from 'string-width';
import { splitName } from '../../text/room/players.ts';
import { printable } from '../printable.ts';
import { dim } from './paint.ts';

/** Cut to a width in columns, which is not its length: 漢 and most emoji take two. */
export function clip(text: string, width: number): string {
  return cliTruncate(text, Math.max(0, width));
}

export function clipName(name: string, width: number): string {
  const [stem, number] = splitName(printable(name));
  return clip(stem, width - number.length) + number;
}

/** Parts joined by dots, on as few lines as keep each part whole. */
export function dotted(parts: string[], width: number): string[] {
  return joined(parts, ' · ', width);
}

/** Broken at spaces. A word that is wider than a line is left whole. */
export function wrapWords(text: string, width: number): string[] {
  return joined(text.split(' '), ' ', width);
}

/** Broken anywhere and never cut, since half of a link is no use. */
export function wrapLink(text: string, width: number): string[] {
  return text.match(new RegExp(`.{1,${width}}`, 'gu')) ?? [''];
}

function joined(parts: string[], separator: string, width: number): string[] {
  return parts.reduce<string[]>((lines, part) => {
    const longer = `${lines.at(-1)}${separator}${part}`;
    return lines.length > 0 && stringWidth(longer) <= width
      ? [...lines.slice(0, -1), longer]
      : [...lines, part];
  }, []);
}

/** Cut or padded to exactly a width. */
export function fit(text: string, width: number): string {
  const clipped = clip(text, width);
  return clipped + ' '.repeat(Math.max(0, width - stringWidth(clipped)));
}

/** Blocks of lines next to each other, each `width` wide but the last. */
export function beside(blocks: string[][], width: number): string[] {
  const height = Math.max(0, ...blocks.map((block) => block.length));
  return Array.from({ length: height }, (_, row) =>
    blocks
      .map((block, index) => (index < blocks.length - 1 ? fit(block[row] ?? '', width) : (block[row] ?? '')))
      .join(''),
  );
}

export function spread(left: string, right: string, width: number): string {
  return fit(left, width - stringWidth(right)) + right;
}

/** As many as fit in `height`, and then a line for the rest. */
export function firstOf<Item>(items: Item[], height: number, line: (item: Item) => string): string[] {
  if (items.length <= height) return items.map(line);
  const shown = Math.max(0, height - 1);
  return [...items.slice(0, shown).map(line), dim(`and ${items.length - shown} more`)];
}
