import type { RoomView } from '../../../shared/protocol/views.ts';
import { offersOf } from '../../model/kinds.ts';
import type { Session } from '../session/session.svelte.ts';
import { saveSentChallenge } from '../storage/challenges.ts';
import { personToken } from '../storage/person.svelte.ts';
import { shareOrigin } from './links.ts';
import { challengeLink } from './round-links.ts';

/** The challenge that a player can send from a round's results. An attempt passes on the one that it came from. */
export function ownChallenge(session: Session, room: RoomView): { link: string; onsent: () => void } | null {
  const { seat } = session.state;
  const id =
    room.kind === 'challenge' && seat?.trial?.kind === 'challenge'
      ? seat.trial.challengeId
      : room.challengeId;
  if (!id || !offersOf(room).sharesRound) return null;
  const link = challengeLink(shareOrigin(seat), id, session.me?.id);
  return { link, onsent: () => saveSentChallenge(id, session.token ?? personToken(), link) };
}
