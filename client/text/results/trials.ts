import type { PlayerView } from '../../../shared/protocol/views.ts';
import { shareText } from '../../../shared/rules/share-text.ts';
import type { ChallengeView, RoundRules, TrialStandings } from '../../../shared/trials/standings.ts';
import { specialRules } from '../room/match.ts';
import { clockText, counted, numberText, ordinal, percentText, plural, raceTime } from '../numbers.ts';
import { PAGE_LOCALE } from '../runtime/language.ts';
import { verbatim } from '../verbatim.ts';
import { languageRule } from '../room/word-language.ts';

/** In a smaller field, or this near the top, a place says more than a share of the field. */
const MIN_PLAYERS_FOR_PERCENT = 20;
const MAX_PLACE_NAMED = 10;

export const DAILY_RULES = [
  'One word for everyone: five letters, six guesses.',
  'Fewest guesses wins, then time.',
  'One attempt, of up to 15 minutes.',
  'You race recordings of earlier players, or bots. All names are made up.',
];

export const LEAGUE_RULES = [
  'You race recordings of the members who went before you.',
  'You have one attempt, and the clock runs from the start.',
];

/** The share of the field that is behind the player, or null when their place says it better. */
function percentAhead({ players, you }: TrialStandings): number | null {
  if (!you?.place || players < MIN_PLAYERS_FOR_PERCENT || you.place <= MAX_PLACE_NAMED) return null;
  return Math.floor((you.aheadOf * 100) / players) || null;
}

/** Where the player stands among everyone who has raced the word. Empty until their attempt has ended. */
export function placeText(standings: TrialStandings): string {
  const { you, solved } = standings;
  const players = numberText(standings.players);
  if (!you) return '';
  if (standings.players === 1) return 'You are the first to race it. Come back to see how others do.';
  if (you.place === null) {
    if (solved === 0) return `${players} have raced it, and nobody has solved it yet.`;
    return plural(
      solved,
      `${numberText(solved)} of ${players} has solved it so far.`,
      `${numberText(solved)} of ${players} have solved it so far.`,
    );
  }
  const percent = percentAhead(standings);
  return percent === null
    ? `You are ${ordinal(you.place)} of ${players} so far.`
    : `You are ahead of ${percentText(percent)} of ${players} players.`;
}

export function racedText(players: number): string {
  if (players === 0) return 'Nobody has raced it yet.';
  const people = numberText(players);
  return plural(players, `${people} person has raced it.`, `${people} people have raced it.`);
}

export function challengeTitle(challenge: ChallengeView | null, isMine: boolean): string {
  if (isMine) return 'Your challenge';
  if (challenge?.you) return 'You have raced this word';
  return challenge?.sender ? `${verbatim(challenge.sender)} challenges you` : 'You’ve been challenged';
}

/** For someone who comes back to a challenge. */
export function beatenText({ players, solved, you }: TrialStandings): string {
  if (!you) return racedText(players);
  const ahead = you.place === null ? solved : you.place - 1;
  if (players === 1) return 'Nobody else has raced it yet.';
  if (ahead === 0) return `${numberText(players)} have raced, and nobody has beaten you.`;
  const [all, better] = [numberText(players), numberText(ahead)];
  return plural(
    ahead,
    `${all} have raced, and ${better} beat you.`,
    `${all} have raced, and ${better} beat you.`,
  );
}

export function roundRuleList(rules: RoundRules): string[] {
  const { wordLength, maxGuesses, timeLimitSeconds, ranking } = rules;
  return [
    ...[languageRule(rules.language)].filter(Boolean),
    counted(wordLength, 'letter'),
    counted(maxGuesses, 'guess', 'guesses'),
    timeLimitSeconds === 0 ? 'no time limit' : `${clockText(timeLimitSeconds)} on the clock`,
    ...(ranking === 'speed' ? ['fastest wins'] : []),
    ...specialRules(rules),
  ];
}

/** A line may break only between two rules. */
export function rulesLine(rules: string[]): string {
  return rules.map((rule) => rule.replaceAll(' ', '\u00a0')).join('\u00a0· ');
}

/** Friday, December 25 */
export function dayText(date: string): string {
  return new Date(date).toLocaleDateString(PAGE_LOCALE, {
    timeZone: 'UTC',
    weekday: 'long',
    month: 'long',
    day: 'numeric',
  });
}

/** 5:04:09 */
export function waitText(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 3600)}:${clockText(seconds % 3600).padStart(5, '0')}`;
}

interface SharedAttempt {
  me: Pick<PlayerView, 'rows' | 'timeMs'>;
  maxGuesses: number;
  /** Null while they have not come. */
  standings: TrialStandings | null;
  link: string;
}

/** A daily race, to send to a friend. It holds no letters. */
export function dailySummary(attempt: SharedAttempt & { date: string; streak: number }): string {
  return attemptSummary(attempt, `daily ${attempt.date}`, attempt.streak);
}

/** A league's day, to send to its other members. It holds no letters. */
export function leagueSummary(attempt: SharedAttempt & { title: string }): string {
  return attemptSummary(attempt, verbatim(attempt.title));
}

function attemptSummary(
  { me, maxGuesses, standings, link }: SharedAttempt,
  trial: string,
  streak = 0,
): string {
  const rows = me.rows.filter((marks) => marks !== null);
  const details = [...(me.timeMs === null ? [] : [raceTime(me.timeMs)]), trial];
  const boasts = [
    standings && sharedPlace(standings),
    streak > 1 && plural(streak, `${streak}-day streak`, `${streak}-day streak`),
  ];
  return [
    shareText(rows, maxGuesses, details),
    boasts.filter(Boolean).join(' · '),
    `Race today’s word: ${link}`,
  ]
    .filter(Boolean)
    .join('\n');
}

function sharedPlace(standings: TrialStandings): string {
  const { players, you } = standings;
  if (!you?.place || players === 1) return '';
  const percent = percentAhead(standings);
  return percent === null
    ? `${ordinal(you.place)} of ${numberText(players)}`
    : `Ahead of ${percentText(percent)} of ${numberText(players)}`;
}
