import type { RoomConnection } from '../../connection/room-connection.ts';
import { ownPlayer } from '../../model/round/own-board.ts';
import { hasSolved } from '../../model/standings.ts';
import { saveDailyResult, saveDailyStart } from '../storage/daily.ts';

/** Notes how far a daily race has got, until the returned function is called. */
export function keepStreak(connection: RoomConnection): () => void {
  let handled = '';
  return connection.subscribe((state) => {
    const { room, seat } = state;
    const me = ownPlayer(state);
    if (!room || !me || seat?.trial?.kind !== 'daily' || room.phase === handled) return;
    handled = room.phase;
    if (room.phase === 'results') saveDailyResult(seat.trial.language, seat.trial.date, hasSolved(me));
    else saveDailyStart(seat.trial.language, seat.trial.date);
  });
}
