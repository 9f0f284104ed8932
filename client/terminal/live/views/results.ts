import stringWidth from 'string-width';
import type { RoomView } from '../../../../shared/protocol/views.ts';
import { offersOf } from '../../../model/kinds.ts';
import {
  byStanding,
  hasSolved,
  isEliminationInPlay,
  isLongMatch,
  isRacer,
  matchTable,
  racersOf,
  runningTable,
  type TableLine,
} from '../../../model/standings.ts';
import { meaningText } from '../../../text/lesson.ts';
import { ordinal } from '../../../text/numbers.ts';
import { outcomeText } from '../../../text/room/players.ts';
import { knockedOutText, lastedText } from '../../../text/results/knockout.ts';
import { resultsVerdict } from '../../../text/results/verdicts.ts';
import { notableSpelling } from '../../../text/race/spelling.ts';
import { rulesText } from '../../../text/room/match.ts';
import { shortTeamName, teamName } from '../../../text/room/teams.ts';
import { printable } from '../../printable.ts';
import { clipName, firstOf, fit, wrapWords } from '../layout.ts';
import { accent, alarm, bold, dim, tileRow } from '../paint.ts';
import type { ViewContext } from './context.ts';
import { teamScoreLines } from './teams.ts';
import { wallLines } from './wall.ts';

/** The answer's tiles, and how it is written where that differs. */
export function answerLine({ answer = '', spelling }: RoomView): string {
  const tiles = tileRow({ word: answer, marks: 'G'.repeat(answer.length) });
  const written = notableSpelling(answer, spelling);
  return written ? `${tiles}  ${printable(written)}` : tiles;
}

export function meaningLines({ definition }: RoomView, width: number): string[] {
  return definition ? wrapWords(printable(meaningText(definition)), width) : [];
}

export function resultsLines(context: ViewContext): string[] {
  const { room, me, size, page } = context;
  const verdict = printable(resultsVerdict(room, me));
  const out = me && knockedOutText(room, me);
  const word = answerLine(room);
  const headline = `${word}  ${bold(verdict)}`;
  const top = [
    ...(stringWidth(headline) <= size.columns ? [headline] : [word, bold(verdict)]),
    ...meaningLines(room, size.columns),
    ...teamScoreLines(room, size.columns),
    ...(out ? wrapWords(`${out.title} ${out.reason}`, size.columns).map((text) => alarm(text)) : []),
    ...newcomerLines(context),
    '',
  ];

  const racers = byStanding(racersOf(room));
  const wallRows = room.maxGuesses + 3;
  const wall =
    size.rows - top.length - wallRows >= 3 ? wallLines(racers, room, { ...size, rows: wallRows }, page) : [];
  return [...top, ...wall, ...tableLines(context, size.rows - top.length - wall.length - 1)];
}

/** Someone who has joined since the round began is in no table, and has seen no lobby. */
function newcomerLines({ room, me, size }: ViewContext): string[] {
  if (me?.status !== 'waiting' || me.sitsOut) return [];
  const team = typeof me.team === 'number' ? `, in the ${teamName(me.team)}` : '';
  const next = isEliminationInPlay(room) ? 'match' : 'round';
  return [
    ...wrapWords(`You are ${printable(me.name)}${team}. You race from the next ${next}.`, size.columns).map(
      (text) => accent(text),
    ),
    ...wrapWords(rulesText(room), size.columns).map((text) => dim(text)),
  ];
}

/** `height` leaves out the line of headings. */
function tableLines({ room, me, size }: ViewContext, height: number): string[] {
  const { hasPoints } = offersOf(room);

  const isWide = size.columns >= 70;
  const nameWidth = Math.min(25, size.columns - (isWide ? 50 : 26));
  const columns = (rank: string, name: string, outcome: string, points: string, total: string) =>
    rank.padEnd(4) +
    fit(name, nameWidth) +
    (isWide || !hasPoints ? ` ${fit(outcome, 29)}` : '') +
    (hasPoints ? points.padStart(7) + total.padStart(8) : '');
  const line = ({ player, rank, points }: TableLine) => {
    const out = player.status === 'out' ? 'Out · ' : '';
    const place = hasPoints && hasSolved(player) ? `${ordinal(player.place ?? 0)} · ` : '';
    const outcome = !isRacer(player)
      ? out
        ? lastedText(room, player)
        : 'Did not race'
      : out + place + outcomeText(player, room.maxGuesses);
    const team = player.match?.team;
    const tag = team === undefined ? '' : `${shortTeamName(team)} · `;
    const text = columns(
      hasPoints || hasSolved(player) ? `${rank}` : '-',
      tag + clipName(player.name, nameWidth - tag.length),
      outcome,
      `+${player.points}`,
      `${points}`,
    );
    return player === me ? accent(text) : text;
  };

  // The player's own line is always in sight.
  const table = isLongMatch(room) ? matchTable(room) : runningTable(room);
  const mine = table.findIndex(({ player }) => player === me);
  if (table.length > height && mine >= height - 1) table.splice(height - 2, 0, ...table.splice(mine, 1));
  const title = !hasPoints ? 'Places' : isLongMatch(room) ? 'Match' : 'Table';
  return [
    dim(columns('', title, hasPoints ? 'This round' : '', 'Points', 'Total')),
    ...firstOf(table, height, line),
  ];
}
