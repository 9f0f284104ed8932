import { numberText, plural } from '../numbers.ts';

/** In the order of `TEAM_NAMES`. */
const TEAMS = [
  { short: 'Red', whole: 'Red team' },
  { short: 'Blue', whole: 'Blue team' },
  { short: 'Green', whole: 'Green team' },
  { short: 'Gold', whole: 'Gold team' },
  { short: 'Purple', whole: 'Purple team' },
  { short: 'Pink', whole: 'Pink team' },
];

/** Red: for a mark beside a player's name. */
export function shortTeamName(team: number): string {
  return TEAMS[team]?.short ?? '';
}

/** Red team */
export function teamName(team: number): string {
  return TEAMS[team]?.whole ?? '';
}

/** 4 or 4.3: a team scores a mean, which need not be whole. */
export function teamPointsText(points: number): string {
  return numberText(points);
}

export function joinTeamText(team: number): string {
  return `Join ${teamName(team)}`;
}

export function ownTeamText(team: number): string {
  return `You are on the ${teamName(team)}.`;
}

/** 1 point, or 4.3 points. */
export function teamScoreText(points: number): string {
  const figure = teamPointsText(points);
  return plural(Math.round(points * 10) / 10, `${figure} point`, `${figure} points`);
}
