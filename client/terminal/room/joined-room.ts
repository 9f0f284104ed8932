import type { ConnectionState, RoomConnection } from '../../connection/room-connection.ts';
import { offersOf } from '../../model/kinds.ts';
import { hasEnded, type JoinedTrial } from '../trials/trial.ts';
import type { KeptSeat } from './keep-seat.ts';

/** A room that a command has connected to. */
export interface JoinedRoom {
  connection: RoomConnection;
  baseUrl: string;
  role: 'host' | 'player' | 'spectator' | 'caster';
  /** For racing again in a challenge's room. */
  createPassword?: string;
  /** A spectator has none. */
  keptSeat?: KeptSeat;
  /** The room would not have the name that the player came with, and gave a generated one. */
  isNameRefused?: boolean;
  /** The time trial that the room's first round is an attempt at. */
  trial?: JoinedTrial;
}

/** Whether the room shows results that no round will follow. */
export function isFinished({ room }: ConnectionState): boolean {
  return room?.phase === 'results' && offersOf(room).next !== 'round';
}

/** The command that leads back to the seat. A spectator has none. */
export function returnCommand({ connection, keptSeat, trial }: JoinedRoom): string | undefined {
  return (trial && !hasEnded(connection.state) && trial.resumeCommand) || keptSeat?.rejoinCommand();
}
