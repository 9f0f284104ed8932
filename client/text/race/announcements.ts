import type { RoomView } from '../../../shared/protocol/views.ts';
import { isSolved, type ScoredGuess } from '../../../shared/rules/score.ts';
import { roundTitle } from '../room/match.ts';
import { describeGuess } from './guesses.ts';
import { counted, ordinal } from '../numbers.ts';
import { verbatim } from '../verbatim.ts';

/** What a screen reader is told as the room changes. */
export const ANNOUNCEMENTS = {
  countdown: (room: RoomView) => `${roundTitle(room)} starts in three seconds.`,
  start: (isRacing: boolean) => (isRacing ? 'Go!' : 'The race is on.'),
  guess: (guess: ScoredGuess, rowsLeft: number) =>
    isSolved(guess.marks)
      ? `${verbatim(guess.word.toUpperCase())} is right!`
      : `${verbatim(describeGuess(guess))}. ${counted(rowsLeft, 'guess', 'guesses')} left.`,
  standIn: (isLive: boolean) =>
    isLive ? 'The host is away. You can end the round.' : 'The host is away. You can start the race.',
  host: () => 'You are the host now.',
  lastCall: (seconds: number) => `Last call: ${counted(seconds, 'second')}.`,
  joined: (name: string) => `${verbatim(name)} joined.`,
  left: (name: string) => `${verbatim(name)} left.`,
  renamed: (oldName: string, name: string) => `${verbatim(oldName)} is now ${verbatim(name)}.`,
  reconnected: () => 'Connected again.',
  ownPlace: (place: number) => `You came ${ordinal(place)}.`,
  rivalSolved: (name: string) => `${verbatim(name)} got it.`,
  rivalPlace: (name: string, place: number) => `${verbatim(name)} came ${ordinal(place)}.`,
};
