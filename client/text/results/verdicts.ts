import type { PlayerView, RoomView } from '../../../shared/protocol/views.ts';
import { offersOf } from '../../model/kinds.ts';
import { isFinal } from '../../model/results.ts';
import { secondsToShow } from '../../model/round/round-time.ts';
import { hasSolved, isRacer, matchTable, racerCount, racersOf, roundWinner } from '../../model/standings.ts';
import { teamTable } from '../../model/teams.ts';
import { ordinal } from '../numbers.ts';
import { teamName } from '../room/teams.ts';
import { verbatim } from '../verbatim.ts';

const SOLVED = 'You got it!';
const NOT_SOLVED = 'Not this time';
export const WINNER_GONE = 'The winner is no longer here';

/** For a racer who has stopped guessing, before the results. */
export function ownVerdict(room: RoomView, me: PlayerView, now: number | null): string {
  if (hasSolved(me)) {
    if (offersOf(room).isAttempt) return SOLVED;
    const place = ordinal(me.place ?? 0);
    if (room.settings.ranking === 'speed') return me.place === 1 ? 'You got it first!' : `You came ${place}`;
    return room.phase === 'results' ? `You came ${place}` : `You are ${place} for now`;
  }
  // The host can also end a round. Our clock may be a moment behind the server's.
  const isTimeUp = room.endsAt !== null && now !== null && secondsToShow(room, now) <= 1;
  return isTimeUp && !me.gaveUp && me.rows.length < room.maxGuesses ? 'Time’s up' : NOT_SOLVED;
}

export function roundVerdict(room: RoomView, me: PlayerView | undefined): string {
  // The rivals in an attempt's room are only some of its field.
  if (me && isRacer(me) && offersOf(room).isAttempt) return hasSolved(me) ? SOLVED : NOT_SOLVED;
  const winner = roundWinner(room);
  const racedAlone = me !== undefined && isRacer(me) && racerCount(room) === 1;
  if (!winner) return racedAlone ? NOT_SOLVED : 'Nobody got it';
  if (winner === 'gone') return racersOf(room).length > 0 ? WINNER_GONE : 'The round is over';
  if (winner !== me) return `${verbatim(winner.name)} wins`;
  return racedAlone ? SOLVED : 'You win!';
}

export function matchVerdict(room: RoomView, me: PlayerView | undefined): string {
  if (room.match?.isDraw) return 'The match is a draw';
  const first = matchTable(room).find(({ rank }) => rank === 1);
  if (!first) return WINNER_GONE;
  if (first.points === 0 && room.match?.placed === 1) return 'The match is over';
  return first.player === me ? 'You win the match!' : `${verbatim(first.player.name)} wins the match`;
}

/** Null until a match between teams is over. */
export function teamVerdict(room: RoomView, me: PlayerView | undefined): string | null {
  const [first, second] = teamTable(room);
  if (!room.match?.isOver || !first || !second) return null;
  if (first.rank === second.rank) return 'The match is a draw';
  return first.team === me?.match?.team ? 'Your team wins!' : `${teamName(first.team)} wins`;
}

/** The headline of the results. */
export function resultsVerdict(room: RoomView, me: PlayerView | undefined): string {
  return teamVerdict(room, me) ?? (isFinal(room) ? matchVerdict : roundVerdict)(room, me);
}
