import type { MatchView, PlayerView, RoomView } from '../../../shared/protocol/views.ts';
import { FORMATS } from '../../../shared/formats/index.ts';
import { stillIn } from '../../model/standings.ts';
import { ordinal, plural } from '../numbers.ts';
import { verbatim } from '../verbatim.ts';

/** The round, short enough for a phone's top bar. */
export function shortRoundTitle(match: MatchView): string {
  return FORMATS[match.format].eliminates
    ? `Round ${match.round}`
    : /* @text top bar: ten letters */ `Round ${match.round} of ${match.rounds}`;
}

/** A player's place in the match, as of the last round that ended. Empty when there is nothing to say yet. */
export function matchPlaceText(room: RoomView, match: MatchView, me: PlayerView): string {
  const place = me.match?.place;
  if (!FORMATS[match.format].eliminates || me.status === 'out')
    return place ? `${ordinal(place)} of ${match.placed}` : '';
  const left = stillIn(room).length;
  const remaining = plural(left, `${left} left`, `${left} left`);
  return place ? `${ordinal(place)}, ${remaining}` : remaining;
}

export function oneLetterAwayText(rivals: readonly PlayerView[]): string {
  const [only] = rivals;
  return only && rivals.length === 1
    ? `${verbatim(only.name)} is one letter away!`
    : `${rivals.length} rivals are one letter away!`;
}
