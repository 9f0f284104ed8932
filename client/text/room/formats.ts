import type { FormatName } from '../../../shared/formats/index.ts';
import type { Rules } from '../../../shared/protocol/settings.ts';
import type { MatchView } from '../../../shared/protocol/views.ts';
import { counted, percentText } from '../numbers.ts';

interface FormatText {
  name: string;
  /** Explains it in the room's settings. */
  note: string;
  /** Its entry in the list of rules, or null when there is nothing to say. */
  rule: (rules: Rules) => string | null;
  /** Its part of How to play, which is empty when there is nothing to say. */
  howToPlay: (rules: Rules) => string;
  /** Begins the text that shares a match. */
  shareTitle: string;
  /** The headings of a round, in a match of several. */
  roundTitle: (match: MatchView) => string;
  watchingTitle: (match: MatchView) => string;
}

export const FORMAT_TEXT: Record<FormatName, FormatText> = {
  points: {
    name: 'Points',
    note: 'Points add up over the rounds.',
    rule: ({ rounds }) => (rounds > 1 ? counted(rounds, 'round') : null),
    howToPlay: ({ rounds }) =>
      rounds > 1 ? `A match has ${counted(rounds, 'round')}, and the most points wins it.` : '',
    shareTitle: 'Wordrace match',
    roundTitle: ({ round, rounds }) => `Round ${round} of ${rounds}`,
    watchingTitle: ({ round, rounds }) => `Watching round ${round} of ${rounds}`,
  },
  knockout: {
    name: 'Knockout',
    note: 'Miss the word and you are out. If all find it, the last is.',
    rule: ({ cutPercent }) =>
      cutPercent > 0 ? `Knockout, ${percentText(cutPercent)} cut` : FORMAT_TEXT.knockout.name,
    howToPlay: ({ cutPercent }) =>
      cutPercent > 0
        ? `This is a knockout: miss a word that someone finds and you are out. At least ${percentText(cutPercent)} of the players go in such a round, so those who place last may be out too. The last player left wins.`
        : 'This is a knockout: miss a word that someone finds and you are out. If all find it, whoever places last is. The last player left wins.',
    shareTitle: 'Wordrace knockout',
    roundTitle: ({ round }) => `Knockout round ${round}`,
    watchingTitle: ({ round }) => `Watching knockout round ${round}`,
  },
};
