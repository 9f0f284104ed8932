import type { PlayerView, RoomView } from '../../../shared/protocol/views.ts';
import { teamMembers, teamTable } from '../../model/teams.ts';
import { teamName, teamScoreText } from '../../text/room/teams.ts';

const names = (players: PlayerView[]) => players.map(({ name }) => name).join(', ') || 'nobody yet';

/** All the teams on arriving and when they are dealt again, and otherwise each switch. */
export function teamNews(
  was: RoomView | null | undefined,
  room: RoomView,
  me: PlayerView | undefined,
): string[] {
  const teams = teamMembers(room);
  if (teams.length === 0) return [];
  const earlier = new Map(was?.players.map(({ id, team }) => [id, team]));
  const isNew = was?.teams.length !== teams.length;
  if (isNew || was.teamShuffles !== room.teamShuffles) {
    return [
      isNew ? 'Teams:' : 'The teams were shuffled:',
      ...teams.map((players, team) => `  ${teamName(team)}: ${names(players)}`),
      ...(isNew && me ? ['Between matches, type /team and a colour to switch.'] : []),
    ];
  }
  return room.players.flatMap(({ id, name, team }) =>
    team === null || team === earlier.get(id) ? [] : `* ${name} is on the ${teamName(team)}`,
  );
}

export function teamTableLines(room: RoomView): string[] {
  const lines = teamTable(room).map(
    ({ team, rank, points, players }) =>
      `  ${`${rank}.`.padEnd(4)} ${teamName(team)}: ${teamScoreText(points)}${players.length > 0 ? ` (${names(players)})` : ''}`,
  );
  return lines.length > 0 ? ['Team scores:', ...lines] : [];
}
