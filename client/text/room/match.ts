import { hasLists } from '../../../shared/languages/language.ts';
import type { Rules } from '../../../shared/protocol/settings.ts';
import type { PlayerView, RoomView } from '../../../shared/protocol/views.ts';
import { nameModeOf } from '../../model/name-modes.ts';
import { isEliminationInPlay, isLongMatch } from '../../model/standings.ts';
import { FORMAT_TEXT } from './formats.ts';
import { clockText, counted } from '../numbers.ts';
import { languageRule } from './word-language.ts';

export const KNOCKED_OUT = 'You are knocked out.';

const HARD_MODE_RULES = { off: '', hard: 'hard mode', ultra: 'ultra-hard mode' };
const NAME_RULES = { typed: null, generated: 'generated names', private: 'private names' };

/** The rules that change how to play a round, where they are not the usual ones. */
export function specialRules({
  hardMode,
  ranking,
  blind,
  anyLetters,
}: Pick<Rules, 'hardMode' | 'ranking' | 'blind'> & { anyLetters?: boolean }): string[] {
  return [
    HARD_MODE_RULES[hardMode],
    ranking === 'guesses' ? 'fewest guesses wins' : '',
    blind ? 'blind' : '',
    anyLetters ? 'any letters' : '',
  ].filter(Boolean);
}

/** The settings as the round on show has them. A host's word sets its own length, and may have no list. */
export function rulesInPlay({ settings, wordLength }: RoomView): Rules {
  return { ...settings, wordLength, anyLetters: settings.anyLetters || !hasLists(wordLength) };
}

/** The rules of the next match, or of the one in play. */
export function ruleList({ settings, hostWordsLeft, isChallenge }: RoomView): string[] {
  const { wordLength, maxGuesses, timeLimitSeconds, lastCallSeconds, format } = settings;
  return [
    languageRule(settings.language) || null,
    FORMAT_TEXT[format].rule(settings),
    settings.teams > 0 && `${settings.teams} teams`,
    hostWordsLeft > 0 && !isChallenge
      ? `${counted(hostWordsLeft, 'word')} from the host`
      : counted(wordLength, 'letter'),
    counted(maxGuesses, 'guess', 'guesses'),
    timeLimitSeconds === 0 ? 'no time limit' : `${clockText(timeLimitSeconds)} on the clock`,
    lastCallSeconds > 0 && `${lastCallSeconds} s last call`,
    ...specialRules(settings),
    settings.peek && 'peek',
    NAME_RULES[nameModeOf(settings)],
  ].filter((rule) => typeof rule === 'string');
}

export function rulesText(room: RoomView): string {
  return ruleList(room).join(' · ');
}

/** Round 7, Round 2 of 5, or Knockout round 2. */
export function roundTitle(room: RoomView): string {
  const { match, round } = room;
  return match && isLongMatch(room) ? FORMAT_TEXT[match.format].roundTitle(match) : `Round ${round}`;
}

/** What has become of the room's latest round, for someone who is looking at something else. */
export function roundNews(room: RoomView): string {
  const title = roundTitle(room);
  if (room.phase === 'countdown') return `${title} is about to start.`;
  return room.phase === 'racing' ? `${title} has begun.` : `${title} is over.`;
}

export function watchingTitle(room: RoomView): string {
  const { match, round } = room;
  return match && isLongMatch(room)
    ? FORMAT_TEXT[match.format].watchingTitle(match)
    : `Watching round ${round}`;
}

/** Why a player with a seat is only watching. */
export function whyWatching(room: RoomView, { status, sitsOut }: PlayerView): string {
  if (sitsOut) return 'You are sitting out.';
  if (status === 'out') return KNOCKED_OUT;
  return isEliminationInPlay(room) ? 'You race from the next match.' : 'You race from the next round.';
}
