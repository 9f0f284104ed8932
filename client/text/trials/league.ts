import type { RoundRules, TrialResult } from '../../../shared/trials/standings.ts';
import { addDays } from '../../../shared/trials/dates.ts';
import { counted, ordinal } from '../numbers.ts';
import type { QuestionText } from '../room/questions.ts';
import { dayText, roundRuleList, rulesLine } from '../results/trials.ts';
import { PAGE_LOCALE } from '../runtime/language.ts';
import { verbatim } from '../verbatim.ts';

const MINUTE_MS = 60_000;

// A date is read as UTC's midnight, so it is written in UTC too, wherever the device is.
const format = (date: string, parts: Intl.DateTimeFormatOptions) =>
  new Date(date).toLocaleDateString(PAGE_LOCALE, { ...parts, timeZone: 'UTC' });

export const monthText = (month: string) => format(month, { month: 'long', year: 'numeric' });
export const seasonTitle = (date: string) => `${format(date, { month: 'long' })} season`;

/** Chromium still lists these cities by their former names. */
const RENAMED_CITIES = new Map(
  /* @code */ 'Calcutta:Kolkata Godthab:Nuuk Katmandu:Kathmandu Kiev:Kyiv Rangoon:Yangon Saigon:Ho_Chi_Minh'
    .split(' ')
    .map((pair) => pair.split(':') as [string, string]),
);

export function zoneName(timeZone: string): string {
  return timeZone.replace(/\w+$/, (city) => RENAMED_CITIES.get(city) ?? city).replaceAll('_', ' ');
}

export function seasonEndText(date: string): string {
  let days = 1;
  while (!addDays(date, days).endsWith('-01')) days += 1;
  return days === 1 ? 'last day' : `${counted(days, 'day')} left`;
}

export function ownResultText({ place }: TrialResult, players: number): string {
  if (place === null) return 'You did not find today’s word.';
  return players === 1
    ? 'You are the first to finish today.'
    : `You are ${ordinal(place)} of ${players} so far.`;
}

export function wordTitle(date: string, today: string): string {
  if (date === today) return 'Today’s word';
  return date === addDays(today, -1) ? 'Yesterday’s word' : `The word of ${dayText(date)}`;
}

export function dayRulesText(rules: RoundRules): string {
  return rulesLine(['One attempt', ...roundRuleList(rules)]);
}

export function nextWordText(waitMs: number): string {
  const minutes = Math.max(1, Math.ceil(waitMs / MINUTE_MS));
  const hours = Math.floor(minutes / 60);
  if (hours === 0) return `Next word in ${minutes} min`;
  return minutes % 60 === 0 ? `Next word in ${hours} h` : `Next word in ${hours} h ${minutes % 60} min`;
}

export function liveRoomText(agoMs: number): string {
  const minutes = Math.floor(agoMs / MINUTE_MS);
  return minutes < 1
    ? 'Someone opened the live room just now.'
    : `Someone opened the live room ${counted(minutes, 'minute')} ago.`;
}

export const LEAGUE_QUESTIONS = {
  leave: (title: string, isOwner: boolean): QuestionText => ({
    title: `Leave ${verbatim(title)}?`,
    text: isOwner
      ? 'You come off its tables, and still run the league. Racing a word puts you back.'
      : 'You come off its tables. The league’s link lets you join again.',
    action: 'Leave',
  }),
  changeLink: (): QuestionText => ({
    title: 'Change the link?',
    text: 'The old link then lets nobody new in. Members stay, and their old link leads them to the new one.',
    action: 'Change link',
  }),
};
