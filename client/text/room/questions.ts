import type { PlayerView, RoomView } from '../../../shared/protocol/views.ts';
import { offersOf } from '../../model/kinds.ts';
import { canReturn, hasPoints, isContender } from '../../model/leaving.ts';
import { isBetweenRounds, isEliminationInPlay } from '../../model/standings.ts';

/** What is asked before something that cannot be taken back. `action` and `cancel` label the buttons. */
export interface QuestionText {
  title: string;
  text: string;
  action: string;
  cancel?: string;
}

export function giveUpQuestion(room: RoomView): QuestionText {
  if (offersOf(room).next === 'day')
    return {
      title: 'Give up on this word?',
      text: 'It is your one attempt, and it counts as not solved.',
      action: 'Give up',
    };
  if (offersOf(room).next === 'room')
    return { title: 'Give up this round?', text: 'It counts as not solved.', action: 'Give up' };
  return {
    title: 'Give up this round?',
    text: isEliminationInPlay(room)
      ? 'You are knocked out, unless nobody finds the word.'
      : 'You score no points, and you are back in for the next round.',
    action: 'Give up',
  };
}

export function leaveQuestion(room: RoomView, me: PlayerView): QuestionText {
  const sentences = [
    costOfLeaving(room, me),
    hasPoints(room, me) && 'Your points stay in the table.',
    offersOf(room).invites && wayBack(room, me.id),
  ];
  return { title: 'Leave the room?', text: sentences.filter(Boolean).join(' '), action: 'Leave' };
}

function costOfLeaving(room: RoomView, me: PlayerView): string | null {
  const isGuessing = me.status === 'playing';
  if (!isContender(room, me)) return isGuessing ? 'You give up this round.' : null;
  return me.status === 'solved' || isBetweenRounds(room)
    ? 'You drop out of the knockout, unless you are back before the next results.'
    : 'You drop out of the knockout.';
}

/** Said before leaving, and again after it. */
export function wayBack(room: RoomView, playerId: string): string {
  if (!room.isLocked) return 'The same link takes you back in.';
  return canReturn(room, playerId)
    ? 'The room is locked, but the same link still takes you back in.'
    : 'The room is locked, so you cannot come back until the host unlocks it.';
}

export function endRoundQuestion(room: RoomView): QuestionText {
  return {
    title: 'End this round?',
    text: isEliminationInPlay(room)
      ? 'Anyone still guessing is knocked out, unless nobody has found the word.'
      : 'Anyone still guessing scores nothing.',
    action: 'End round',
  };
}
