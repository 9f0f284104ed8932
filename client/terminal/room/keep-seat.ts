import { cleanName, nameFits } from '../../../shared/protocol/names.ts';
import { ownPlayer } from '../../model/round/own-board.ts';
import type { RoomConnection } from '../../connection/room-connection.ts';
import { joinCommand } from './links.ts';
import { renamePerson } from '../people.ts';
import { freeName, saveToken, type SeatKey } from '../seats.ts';

export interface KeptSeat {
  /** What the player should know about how the seat was saved, or null. */
  warning: string | null;
  /** The command that regains the seat. */
  rejoinCommand(): string;
  /** Call once the room has accepted a new name. */
  rememberName(name: string): void;
}

/**
 * Saves a seat, and again whenever the host changes the room's code. It never takes the place of another saved seat.
 * `aliases` are other baseUrls of the same server. We have only the server's word for them, so they hold for this room alone.
 */
export function keepSeat(
  connection: RoomConnection,
  seat: SeatKey,
  token: string,
  aliases: string[] = [],
): KeptSeat {
  const { baseUrl } = seat;
  let { code, name } = seat;
  let baseUrls = [baseUrl, ...aliases];

  // The watch code never changes, so it shows a seat that was taken under an earlier room code.
  const rooms = () => [
    ...baseUrls.map((each) => ({ baseUrl: each, code })),
    { baseUrl, code: connection.state.seat?.watchCode ?? code },
  ];
  const saveAs = (savedName: string) =>
    rooms()
      .map((room) => saveToken({ ...room, name: savedName }, token))
      .find((warning) => warning !== null);

  function save(): string | undefined {
    const nameInRoom = cleanName(ownPlayer(connection.state)?.name ?? '');
    name = freeName(rooms(), [name, nameInRoom].filter(nameFits), token);
    return saveAs(name);
  }

  function rememberName(newName: string): void {
    if (!renamePerson(baseUrl, name, newName) || freeName(rooms(), [newName], token) !== newName) return;
    saveAs(newName);
    if (name !== '') name = newName;
  }

  const rejoinCommand = () => joinCommand({ baseUrl, code, name });
  const warning =
    save() ??
    (name === seat.name
      ? null
      : `Your other seat in this room is kept. To return to this one: ${rejoinCommand()}`);

  connection.subscribe(({ seat: current }) => {
    if (!current || current.code === code) return;
    code = current.code;
    baseUrls = [baseUrl, current.shareOrigin ?? baseUrl];
    save();
  });
  return { warning, rejoinCommand, rememberName };
}
