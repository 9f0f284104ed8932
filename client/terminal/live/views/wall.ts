import type { PlayerView, RoomView } from '../../../../shared/protocol/views.ts';
import { byStanding, hasSolved } from '../../../model/standings.ts';
import { ordinal } from '../../../text/numbers.ts';
import { statusText } from '../../../text/room/players.ts';
import { shortTeamName } from '../../../text/room/teams.ts';
import { beside, clipName } from '../layout.ts';
import { accent, bold, dim, smallRow } from '../paint.ts';
import type { Size } from '../screen.ts';
import { teamTag } from './teams.ts';

const MAX_CARD_WIDTH = 26;

/** Small boards in a grid. When they do not all fit, the leaders come first and `page` picks which are shown. */
export function wallLines(
  players: PlayerView[],
  room: RoomView,
  { columns, rows }: Size,
  page: number,
): string[] {
  const { wordLength, maxGuesses } = room;
  const cardHeight = maxGuesses + 3;
  const across = Math.floor(columns / Math.max(room.settings.teams > 0 ? 18 : 12, wordLength * 2 + 2));
  const down = Math.floor(rows / cardHeight);
  if (across === 0 || down === 0 || players.length === 0) return [];

  const perPage = across * down;
  const pages = Math.ceil(players.length / perPage);
  const at = ((page % pages) + pages) % pages;
  const shown = pages === 1 ? players : byStanding(players).slice(at * perPage, (at + 1) * perPage);
  const width = Math.min(MAX_CARD_WIDTH, Math.floor(columns / Math.min(across, players.length)));

  const title = ({ name, team, match }: PlayerView) => {
    const racesFor = match?.team ?? team;
    if (typeof racesFor !== 'number') return bold(clipName(name, width - 1));
    return `${teamTag(racesFor)} ${bold(clipName(name, width - 2 - shortTeamName(racesFor).length))}`;
  };
  const card = (player: PlayerView) => [
    title(player),
    ...Array.from({ length: maxGuesses }, (_, row) => {
      const marks = player.rows[row];
      if (marks === null) return '▒ '.repeat(wordLength);
      return marks ? smallRow(marks, player.words?.[row]) : dim('· '.repeat(wordLength));
    }),
    hasSolved(player)
      ? `${accent(ordinal(player.place ?? 0))} ${statusText(player, maxGuesses)}`
      : dim(statusText(player, maxGuesses)),
    '',
  ];

  const lines: string[] = [];
  for (let first = 0; first < shown.length; first += across)
    lines.push(...beside(shown.slice(first, first + across).map(card), width));
  if (pages > 1) lines[lines.length - 1] = dim(`Boards ${at + 1}/${pages} · ← → for more`);
  return lines;
}
