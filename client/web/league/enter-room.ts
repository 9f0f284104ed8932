import { enterRoom } from '../join/new-room.svelte.ts';
import { switchSeat } from '../storage/seats.ts';

/** Goes to one of a league's rooms with the league's token. Without a `name`, the room asks for one. */
export function enterLeagueRoom(code: string, token: string, name?: string, startsRace = false): void {
  switchSeat(code, { token, name: name ?? null });
  enterRoom(code, startsRace ? { name: name ?? '', isLeagueName: true } : null);
}
