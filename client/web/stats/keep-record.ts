import type { RoomConnection } from '../../connection/room-connection.ts';
import { ownPlayer } from '../../model/round/own-board.ts';
import { savedSeat } from '../storage/seats.ts';
import { save } from '../storage/storage.ts';
import { countRace, raceProgress } from './count-race.ts';
import { noteWordSeen, readStats } from './stats.ts';

/** Counts a connection's races in "My record", until the returned function is called. */
export function keepRecord(connection: RoomConnection): () => void {
  let handled = '';
  return connection.subscribe((state) => {
    const { room, seat, problem } = state;
    if (!room) return;
    const me = ownPlayer(state);
    const progress = me && raceProgress(room, me, problem?.code === 'left');
    // Most changes are rivals' rows, which are no reason to read storage.
    const news = JSON.stringify([progress, room.challengeId]);
    if (news === handled) return;
    handled = news;

    if (room.challengeId) noteWordSeen(room.challengeId);
    if (room.challengeId && seat?.trial?.kind === 'challenge') noteWordSeen(seat.trial.challengeId);
    if (!progress || !seat || (room.round === 1 && savedSeat(seat.code)?.knowsFirstWord)) return;
    const before = readStats();
    const after = countRace(before, progress);
    if (after !== before) save('record', after);
  });
}
