import { FORMATS } from '../../../shared/formats/index.ts';
import type { PlayerView, RoomView } from '../../../shared/protocol/views.ts';
import {
  byStanding,
  hasSolved,
  isLongMatch,
  matchTable,
  podiumOf,
  racerCount,
  type TableLine,
} from '../../model/standings.ts';
import { teamTable } from '../../model/teams.ts';
import { counted, raceTime } from '../../text/numbers.ts';
import { lastedText } from '../../text/results/knockout.ts';
import { teamName, teamScoreText } from '../../text/room/teams.ts';

const MAX_TEAM_FIGURES = 3;

export interface Step {
  key: string;
  rank: number;
  name: string;
  /** Null when one player stands on it. */
  team: number | null;
  bot: PlayerView['bot'];
  /** Whose characters stand on it. */
  players: PlayerView[];
  /** What the place was earned with. */
  details: string[];
}

function stepOf({ player, rank }: TableLine, details: string[]): Step {
  return { key: player.id, rank, name: player.name, team: null, bot: player.bot, players: [player], details };
}

/** The podium of a match that is over: its teams, if it had any. A match of one round shows its first three solvers. */
export function podiumSteps(room: RoomView): Step[] {
  const { match } = room;
  if (!match?.isOver) return [];
  const teams = teamTable(room);
  if (teams.length > 1)
    return podiumOf(teams).map(({ team, rank, points, players }) => ({
      key: String(team),
      rank,
      name: teamName(team),
      team,
      bot: null,
      players: players.slice(0, MAX_TEAM_FIGURES),
      details: [teamScoreText(points)],
    }));

  if (isLongMatch(room))
    return podiumOf(matchTable(room)).map((line) =>
      stepOf(line, [
        ...(FORMATS[match.format].eliminates ? [lastedText(room, line.player)] : []),
        counted(line.points, 'point'),
      ]),
    );

  if (racerCount(room) < 2) return [];
  const solvers = byStanding(room.players.filter(hasSolved));
  return podiumOf(solvers.map((player) => ({ player, rank: player.place ?? 0, points: player.points }))).map(
    (line) =>
      stepOf(line, [
        ...(room.settings.ranking === 'guesses'
          ? [counted(line.player.rows.length, 'guess', 'guesses')]
          : []),
        raceTime(line.player.timeMs ?? 0),
      ]),
  );
}

/** Where each step stands, from the left. The winner is in the middle. Without one, the rest stand in order. */
export function stepOrder(steps: Step[]): number[] {
  return steps[0]?.rank === 1 ? [1, 0, 2] : [0, 1, 2];
}
