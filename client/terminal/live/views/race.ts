import type { Language } from '../../../../shared/languages/language.ts';
import { withLetters } from '../../../model/round/letters.ts';
import { isRacer, racersOf } from '../../../model/standings.ts';
import type { Board, Typed } from '../../../model/round/typing.ts';
import { botsOutText, clueText } from '../../../text/lesson.ts';
import { printable } from '../../printable.ts';
import { beside, wrapWords } from '../layout.ts';
import { ownBoardLines, ownBoardWidth } from '../own-board.ts';
import { bold, dim } from '../paint.ts';
import type { ViewContext } from './context.ts';
import { teamScoreLines, teamTag } from './teams.ts';
import { wallLines } from './wall.ts';

export function raceLines(context: ViewContext, board: Board, typed: Typed, language: Language): string[] {
  const { room, size } = context;
  if (room.isPaused) return ['', bold('Paused'), dim('The clock has stopped, and the boards are covered.')];
  const botsOut = botsOutText(room);
  const top = [
    ...(room.clue ? wrapWords(printable(clueText(room.clue)), size.columns).map((text) => bold(text)) : []),
    ...(botsOut ? wrapWords(botsOut, size.columns).map((text) => dim(text)) : []),
  ];
  const below = { ...context, size: { ...size, rows: size.rows - top.length } };
  return [...top, ...boardLines(below, board, typed, language)];
}

function boardLines(
  { room, me, size, page, letters }: ViewContext,
  board: Board,
  typed: Typed,
  language: Language,
): string[] {
  const rivals = racersOf(room)
    .filter((player) => player !== me)
    .map((player) => withLetters(player, letters));
  if (!me || !isRacer(me)) {
    const scores = teamScoreLines(room, size.columns);
    return [...scores, ...wallLines(rivals, room, { ...size, rows: size.rows - scores.length }, page)];
  }

  const left = ownBoardWidth(room.wordLength) + 3;
  const columns = size.columns - left;
  const teams = [
    ...(typeof me.team === 'number' ? [`You race for ${teamTag(me.team)}`] : []),
    ...teamScoreLines(room, columns),
  ];
  const wall = [...teams, ...wallLines(rivals, room, { columns, rows: size.rows - teams.length }, page)];
  return beside([['', ...ownBoardLines(board, typed, size.rows - 1, language)], wall], left);
}
