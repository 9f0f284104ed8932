import type { OutBecause, PlayerView, RoomView } from '../../../shared/protocol/views.ts';
import { hasSolved, stillIn } from '../../model/standings.ts';
import { KNOCKED_OUT } from '../room/match.ts';
import { counted } from '../numbers.ts';

const REASONS: Record<OutBecause, string> = {
  missed: 'You did not find the word, and someone else did.',
  slowest: 'You found the word, but placed too low to stay in.',
  left: 'You left the room or sat out.',
};

export const KNOCKOUT_ORDER = 'Whoever lasts longest places highest. Points settle ties.';

/** That a player is out of a knockout, and why. Null for anyone who is not. */
export function knockedOutText(room: RoomView, me: PlayerView): { title: string; reason: string } | null {
  const { outInRound, outBecause } = me.match ?? {};
  if (!outInRound || !outBecause) return null;
  return {
    title: outInRound === room.match?.round ? KNOCKED_OUT : `You were knocked out in round ${outInRound}.`,
    reason: REASONS[outBecause],
  };
}

/** For a racer who has stopped without solving, before the results. */
export function missedWordText(room: RoomView): string {
  return room.players.some(hasSolved) ? 'Someone got it, so you are out.' : 'If anyone gets it, you are out.';
}

export function stillInText(room: RoomView): string {
  return `You are still in, with ${counted(stillIn(room).length, 'player')} left.`;
}

/** How long a player lasted, which is what a knockout ranks by. */
export function lastedText(room: RoomView, { match }: PlayerView): string {
  if (match?.outInRound) return `Out in round ${match.outInRound}`;
  return stillIn(room).length === 1 ? 'Last one in' : 'Never out';
}
