import type { PlayerView, RoomView } from '../../../../shared/protocol/views.ts';
import { roundRules } from '../../plain/narrate.ts';
import { printable } from '../../printable.ts';
import type { Trial } from '../../trials/trial.ts';
import { wrapLink, wrapWords } from '../layout.ts';
import { bold, dim } from '../paint.ts';
import type { Size } from '../screen.ts';
import { answerLine, meaningLines } from './results.ts';

// The middle of the screen, before and after an attempt.

export function introLines(
  { intro }: Trial,
  room: RoomView,
  me: PlayerView | undefined,
  size: Size,
): string[] {
  const wrap = (text: string) => wrapWords(printable(text), size.columns);
  const [heading = '', ...rest] = intro;
  return [
    ...wrap(heading).map((line) => bold(line)),
    ...rest.flatMap(wrap),
    '',
    ...wrap(roundRules(room)).map((line) => dim(line)),
    '',
    ...(me ? wrap(`You are ${me.name}.`) : []),
  ];
}

export function reportLines(room: RoomView, report: string[], { columns }: Size): string[] {
  // Only the lines of a table are indented, and only the others can hold a link.
  const wrap = (line: string) => (line.startsWith(' ') ? line : wrapLink(line, columns));
  return [answerLine(room), ...meaningLines(room, columns), '', ...report.map(printable).flatMap(wrap)];
}
