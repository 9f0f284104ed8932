import type { PlayerView, RoomView } from '../../../../shared/protocol/views.ts';
import { teamMembers, teamTable } from '../../../model/teams.ts';
import { counted, ordinal } from '../../../text/numbers.ts';
import { shortTeamName, teamName, teamPointsText } from '../../../text/room/teams.ts';
import { printable } from '../../printable.ts';
import { clip, dotted } from '../layout.ts';
import { dim, teamColour } from '../paint.ts';
import type { Size } from '../screen.ts';

export function teamTag(team: number): string {
  return teamColour(team, shortTeamName(team));
}

/** Each team over its players, or on one line with them when that is too long. The player comes first in theirs. */
export function teamListLines(
  room: RoomView,
  me: PlayerView | undefined,
  { columns, rows }: Size,
  playerLine: (player: PlayerView) => string,
): string[] {
  const teams = teamMembers(room);
  if (teams.length + room.players.length <= rows) {
    return teams.flatMap((players, team) => [
      `${teamColour(team, teamName(team))} ${dim(counted(players.filter(({ sitsOut }) => !sitsOut).length, 'player'))}`,
      ...players.map((player) => `  ${playerLine(player)}`),
    ]);
  }
  return teams.map((players, team) => {
    const others = players.filter((player) => player !== me).map(({ name }) => printable(name));
    const names = team === me?.team ? ['you', ...others] : others;
    return clip(`${teamTag(team)} ${dim(`(${players.length})`)} ${names.join(', ')}`, columns);
  });
}

/** 1st Red 4.5 · 2nd Blue 3. Empty until the teams have raced a round. */
export function teamScoreLines(room: RoomView, width: number): string[] {
  return dotted(
    teamTable(room).map(
      ({ team, rank, points }) => `${ordinal(rank)} ${teamTag(team)} ${teamPointsText(points)}`,
    ),
    width,
  );
}
