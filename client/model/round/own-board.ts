import type { PlayerView } from '../../../shared/protocol/views.ts';
import { isSolved } from '../../../shared/rules/score.ts';
import type { ConnectionState } from '../../connection/room-connection.ts';
import type { Board } from './typing.ts';

export function ownPlayer({ room, seat }: ConnectionState): PlayerView | undefined {
  return room?.players.find(({ id }) => id === seat?.playerId);
}

export function ownBoard(state: ConnectionState): Board {
  const { round = 0, wordLength = 0, maxGuesses = 0, phase, isPaused } = state.room ?? {};
  const guesses = state.seat?.guesses ?? [];
  // The ack of a last guess comes before the `progress` that changes the status.
  const isFinished = guesses.length >= maxGuesses || guesses.some(({ marks }) => isSolved(marks));
  const isOpen = phase === 'racing' && ownPlayer(state)?.status === 'playing' && !isFinished;
  return { round, wordLength, maxGuesses, guesses, isOpen, isPaused };
}
