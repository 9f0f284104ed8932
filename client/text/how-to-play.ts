import type { Language } from '../../shared/languages/language.ts';
import type { Ranking, Rules } from '../../shared/protocol/settings.ts';
import type { RoomView } from '../../shared/protocol/views.ts';
import { isBetweenRounds } from '../model/standings.ts';
import { FORMAT_TEXT } from './room/formats.ts';
import { rulesInPlay } from './room/match.ts';
import { clockText, counted } from './numbers.ts';
import { ANY_LETTERS_NOTE, HARD_MODE_TEXT } from './host/settings.ts';
import { verbatim } from './verbatim.ts';

const WHO_WINS: Record<Ranking, string> = {
  speed: 'The first to find it wins.',
  guesses: 'Whoever finds it in the fewest guesses wins, and time breaks a tie.',
};

const WHAT_RIVALS_SEE = {
  open: 'Rivals see your colours, never your letters.',
  blind: 'Until the round ends, rivals see only how many guesses you have made.',
};

const WITH_PEEK = {
  open: 'Rivals see your colours. Once they have found the word, they see your letters too.',
  blind:
    'Rivals see only how many guesses you have made. Once they have found the word, they see your letters.',
};

const CAST = 'This room is being cast: a caster sees the word and everyone’s letters.';

export const USUAL_RULES = [
  'Everyone hunts the same five-letter word, with six guesses.',
  WHO_WINS.speed,
  WHAT_RIVALS_SEE.open,
];

export function repeatedLetterRule({ example }: Language): string {
  const guess = verbatim(example.guess.toUpperCase());
  const answer = verbatim(example.answer.toUpperCase());
  const letter = verbatim(example.answer.slice(-1).toUpperCase());
  return `A letter lights up only as often as the word has it. ${answer} has one ${letter}, so only one ${letter} of ${guess} is marked, and the right place comes first.`;
}

function aim(room: RoomView): string {
  const isLive = !isBetweenRounds(room);
  const { wordLength, maxGuesses } = isLive ? room : room.settings;
  // The host's words can have any length, which is a secret until their round.
  return !isLive && room.hostWordsLeft > 0 && !room.isChallenge
    ? `Everyone hunts the same word, chosen by the host, with ${counted(maxGuesses, 'guess', 'guesses')}.`
    : `Everyone hunts the same ${wordLength}-letter word, with ${counted(maxGuesses, 'guess', 'guesses')}.`;
}

function timeRules({ timeLimitSeconds, lastCallSeconds }: Rules): string[] {
  return [
    timeLimitSeconds === 0
      ? 'There is no time limit.'
      : `A round has ${clockText(timeLimitSeconds)} on the clock.`,
    lastCallSeconds > 0
      ? `Once someone has found the word, the rest have at most ${counted(lastCallSeconds, 'second')}.`
      : '',
  ];
}

/** The rules of the round in play, or else of the next one, a sentence at a time. */
export function howToPlay(room: RoomView): string[] {
  const { settings } = room;
  return [
    aim(room),
    WHO_WINS[settings.ranking],
    (isBetweenRounds(room) ? settings : rulesInPlay(room)).anyLetters ? ANY_LETTERS_NOTE : '',
    HARD_MODE_TEXT[settings.hardMode].note,
    (settings.peek ? WITH_PEEK : WHAT_RIVALS_SEE)[settings.blind ? 'blind' : 'open'],
    room.isCast ? CAST : '',
    ...timeRules(settings),
    FORMAT_TEXT[settings.format].howToPlay(settings),
    settings.teams > 0
      ? `You race in ${settings.teams} teams. In each round a team scores the average of its racers’ points, so their sizes need not match.`
      : '',
  ].filter(Boolean);
}
