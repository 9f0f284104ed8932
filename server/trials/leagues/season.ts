import type { Dictionary } from '../../../shared/languages/dictionary.ts';
import type { Random } from '../../../shared/random/draw.ts';
import { RANGES, type Settings } from '../../../shared/protocol/settings.ts';
import { drawAnswer } from '../../../shared/rules/draw-answer.ts';
import { answerFrom, hostWordAt, type Answer } from '../../../shared/rules/host-words.ts';
import type { Trial } from '../trial.ts';
import { currentMembers, type League, type LeagueDay, type Score } from './league.ts';

const REMEMBERED_ANSWERS = 370;
const REMEMBERED_WINNERS = 24;
const REMEMBERED_DAYS = 30;

export const monthOf = (date: string) => date.slice(0, 7);

/** Those of the next word to be drawn. */
export function nextDayRules({ settings, hostWordsUsed }: League): Settings {
  const chosen = settings.words[hostWordsUsed];
  return {
    ...settings,
    teams: 0,
    words: chosen ? [chosen] : [],
    wordLength: hostWordAt(settings, hostWordsUsed)?.answer.length ?? settings.wordLength,
    // An attempt that never ended would keep its day from being scored.
    timeLimitSeconds: settings.timeLimitSeconds || RANGES.timeLimitSeconds[1],
    lastCallSeconds: 0,
    rounds: 1,
    format: 'points',
    cutPercent: 0,
  };
}

/** The owner's next word, or else a drawn one. */
export function withNewDay(
  league: League,
  { date, trialId }: Pick<LeagueDay, 'date' | 'trialId'>,
  dictionary: Dictionary,
  random: Random,
): League {
  const { settings, hostWordsUsed, usedAnswers } = league;
  const chosen = hostWordAt(settings, hostWordsUsed);
  const draw = (): Answer => {
    const { answer } = drawAnswer(dictionary.answers(settings.wordLength), usedAnswers, random);
    return answerFrom(answer, dictionary.spelling(answer));
  };
  const { answer, spelling, clue } = chosen ?? draw();
  return {
    ...league,
    hostWordsUsed: hostWordsUsed + Number(chosen !== null),
    usedAnswers: [...usedAnswers, answer].slice(-REMEMBERED_ANSWERS),
    days: [
      ...league.days,
      {
        date,
        answer,
        spelling,
        clue,
        hostWord: chosen !== null,
        settings: nextDayRules(league),
        trialId,
        isScored: false,
      },
    ],
  };
}

/** As in a room, a solver scores one point, plus one for each player placed below. */
export function withDayAdded(scores: Score[], date: string, { lines, players }: Trial): Score[] {
  const month = monthOf(date);
  const own = new Map(scores.filter((score) => score.month === month).map((score) => [score.person, score]));
  for (const [index, { person, timeMs }] of lines.entries()) {
    const { points = 0, played = 0 } = own.get(person) ?? {};
    own.set(person, {
      month,
      person,
      points: points + (timeMs === null ? 0 : players - index),
      played: played + 1,
    });
  }
  return [...scores.filter((score) => score.month !== month), ...own.values()];
}

/**
 * Scores each earlier day whose attempts have all ended, and names the winners of each month that is then complete.
 * `trials` are by id. The league is returned as it was when there is nothing to do.
 */
export function settle(league: League, today: string, trials: ReadonlyMap<string, Trial>): League {
  let { scores, days } = league;
  for (const day of league.days) {
    const trial = trials.get(day.trialId);
    if (day.isScored || day.date >= today || !trial || trial.open.length > 0) continue;
    scores = withDayAdded(scores, day.date, trial);
    days = days.map((one) => (one === day ? { ...day, isScored: true } : one));
  }
  const firstOpenMonth = monthOf(days.find(({ isScored }) => !isScored)?.date ?? today);
  const complete = [...new Set(scores.map(({ month }) => month))]
    .filter((month) => month < firstOpenMonth)
    .sort();
  if (days === league.days && complete.length === 0) return league;

  const lastScored = days.findLast(({ isScored }) => isScored);
  const known = new Set(league.members.map(({ person }) => person));
  return {
    ...league,
    days: days.filter((day) => !day.isScored || day === lastScored),
    pastDays: [
      ...league.pastDays,
      ...days
        .filter((day) => day.isScored && day !== lastScored)
        .map(({ date, answer, spelling, clue, trialId }) => ({ date, answer, spelling, clue, trialId })),
    ].slice(-REMEMBERED_DAYS),
    scores: scores.filter(({ month, person }) => month >= firstOpenMonth && known.has(person)),
    winners: [
      ...complete.flatMap((month) => winnersOf(league, scores, month)).reverse(),
      ...league.winners,
    ].slice(0, REMEMBERED_WINNERS),
  };
}

function winnersOf(league: League, scores: Score[], month: string): League['winners'] {
  const pointsOf = new Map(
    scores.filter((score) => score.month === month).map((score) => [score.person, score.points]),
  );
  const members = currentMembers(league);
  const points = Math.max(0, ...members.map(({ person }) => pointsOf.get(person) ?? 0));
  const names = members.filter(({ person }) => pointsOf.get(person) === points).map(({ name }) => name);
  return points > 0 ? [{ month, names, points }] : [];
}
