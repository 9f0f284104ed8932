import type { Dictionary } from '../../../shared/languages/dictionary.ts';
import { withRanks } from '../../../shared/rules/ranks.ts';
import { scoreGuess } from '../../../shared/rules/score.ts';
import { dateIn, dayEndsAt } from '../../../shared/trials/dates.ts';
import type { LeagueView, RevealedDay, SeasonLine } from '../../../shared/trials/league.ts';
import { roundRules } from '../../../shared/trials/standings.ts';
import type { Context } from '../../game/context.ts';
import { publicRules } from '../../game/views/room-view.ts';
import { standingsOf } from '../standings.ts';
import { newTrial, type Trial } from '../trial.ts';
import { currentMembers, memberOf, shownNames, type League, type LeagueDay } from './league.ts';
import { monthOf, nextDayRules, withDayAdded } from './season.ts';

// Everything a client learns of a league is built here, field by field.

const NO_TRIAL = newTrial('speed', { lines: 0, recordings: 0 });

/** `trials` are those of its days, by id. */
export function leagueView(
  league: League,
  trials: ReadonlyMap<string, Trial>,
  person: string | null,
  now: number,
  dictionaries: Context['dictionaries'],
): Omit<LeagueView, 'unfinishedCode'> {
  const { code, title, timeZone, settings, members } = league;
  const date = dateIn(timeZone, now);
  const trialOf = (day: LeagueDay | undefined) => trials.get(day?.trialId ?? '') ?? NO_TRIAL;
  const drawn = league.days.find((day) => day.date === date);
  const today = trialOf(drawn);
  const todaySettings = drawn?.settings ?? nextDayRules(league);
  const names = shownNames(league);
  const lineIn = ({ lines }: Trial) => lines.find((line) => line.person === person) ?? null;
  const finished = new Set(today.lines.map((line) => line.person));
  const onShow = new Set(league.days.flatMap((day) => trialOf(day).lines.map((line) => line.person)));
  const [you, isOwner] = [memberOf(league, person), person === league.owner];
  return {
    code,
    title,
    timeZone,
    date,
    endsAt: dayEndsAt(timeZone, now),
    now,
    todayRules: { ...roundRules(todaySettings), anyLetters: todaySettings.anyLetters },
    isTodayDrawn: drawn !== undefined,
    settings: publicRules(settings),
    hostWordsLeft: settings.words.length - league.hostWordsUsed,
    today: standingsOf(today, { person, result: lineIn(today) }, (line) => names.get(line.person) ?? null),
    waiting: currentMembers(league)
      .filter((member) => !finished.has(member.person))
      .map(({ name }) => name),
    season: seasonOf(league, monthOf(date), trialOf, person),
    winners: league.winners.map(({ month, names, points }) => ({ month, names, points })),
    revealed: league.days
      .filter((day) => day.isScored || (you && lineIn(trialOf(day))))
      .map((day) => revealedDay(day, trialOf(day), names, dictionaries.of(day.settings.language)))
      .reverse(),
    liveRoomAt: league.liveRoom?.at ?? null,
    you: you ? { id: you.id, name: you.name } : null,
    isOwner,
    ...(isOwner && {
      members: members
        .filter((member) => member.status !== 'left' || onShow.has(member.person))
        .map(({ id, name, typedName, status }) => ({ id, name, typedName, isRemoved: status === 'removed' })),
    }),
  };
}

function seasonOf(
  league: League,
  month: string,
  trialOf: (day: LeagueDay) => Trial,
  person: string | null,
): SeasonLine[] {
  const scores = league.days
    .filter(({ isScored }) => !isScored)
    .reduce((sum, day) => withDayAdded(sum, day.date, trialOf(day)), league.scores);
  const own = new Map(scores.filter((score) => score.month === month).map((score) => [score.person, score]));
  const lines = currentMembers(league).map((member) => {
    const { points = 0, played = 0 } = own.get(member.person) ?? {};
    return { name: member.name, points, played, ...(member.person === person && { isYou: true as const }) };
  });
  // Of those who share a place, whoever has played more is listed first.
  lines.sort((one, other) => other.played - one.played);
  return withRanks(lines, (one, other) => other.points - one.points).map(({ item, rank }) => ({
    place: rank,
    ...item,
  }));
}

function revealedDay(
  { date, answer, spelling, clue, settings }: LeagueDay,
  { lines, recordings }: Trial,
  names: Map<string, string>,
  dictionary: Dictionary,
): RevealedDay {
  const scripts = new Map(recordings.map(({ person, script }) => [person, script]));
  const boards = lines.flatMap(({ person, timeMs }, index) => {
    const name = names.get(person);
    const guesses = scripts.get(person)?.map(({ word }) => ({ word, marks: scoreGuess(word, answer) })) ?? [];
    return name === undefined ? [] : { name, place: timeMs === null ? null : index + 1, timeMs, guesses };
  });
  const definition = clue ?? dictionary.definition(answer);
  return {
    date,
    language: settings.language,
    answer,
    spelling: spelling ?? answer,
    clue,
    definition,
    boards,
  };
}
