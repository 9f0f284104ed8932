import type { RoomConnection } from '../../connection/room-connection.ts';
import { CommandError } from '../command-error.ts';
import { isLive } from '../output-mode.ts';
import type { Person } from '../people.ts';
import { problemLine } from '../problem-line.ts';
import type { SeatKey } from '../seats.ts';
import { dailyTrial } from '../trials/daily.ts';
import { leagueTrial } from '../trials/league.ts';
import { followTrial, type Trial } from '../trials/trial.ts';
import { adviceToLeaver } from './advice.ts';
import { connect, disconnect, refusal } from './connect.ts';
import type { JoinedRoom } from './joined-room.ts';
import { keepSeat } from './keep-seat.ts';
import { isNameRefused } from '../actions/naming.ts';

interface Guest extends SeatKey {
  person: Person;
  token: string;
  /** For a server that does not answer. */
  advice: string;
  createPassword?: string;
  /** A challenge that the player came by. */
  trial?: Trial;
}

/** Joins a room and plays in it. */
export async function takeSeat(guest: Guest): Promise<void> {
  const { baseUrl, code, name, person, token, advice } = guest;
  const connection = await connect(baseUrl, { code, token, name: person.name }, advice);
  const keptSeat = keepSeat(connection, { baseUrl, code, name }, token);
  warn(keptSeat.warning ?? person.warning);
  const trial = guest.trial ?? (await trialOfDay(connection, guest));
  await runUntilClosed({
    connection,
    baseUrl,
    role: 'player',
    createPassword: guest.createPassword,
    keptSeat,
    trial: trial && followTrial(trial, connection),
    // A seat from another device keeps the name it has there, unless `--name` asks for one.
    isNameRefused: await isNameRefused(connection, token === person.token ? person.name : name),
  });
}

/** It is read from the seat, so that the room's own link resumes an attempt after its day has ended. */
async function trialOfDay(connection: RoomConnection, guest: Guest): Promise<Trial | undefined> {
  const { baseUrl, token, advice } = guest;
  const link = connection.state.seat?.trial;
  if (link?.kind === 'daily') return dailyTrial(baseUrl, link, token);
  if (link?.kind !== 'league') return undefined;
  const found = await leagueTrial(baseUrl, link, token, () => connection.now() ?? Date.now());
  if (found.ok) return found.trial;
  disconnect(connection);
  throw refusal(found, baseUrl, advice);
}

export function warn(warning: string | null): void {
  if (warning) console.error(`wordrace: ${warning}`);
}

export async function runUntilClosed(joined: JoinedRoom): Promise<void> {
  const { connection, keptSeat } = joined;
  const { runRoom } = await (isLive() ? import('../live/room.ts') : import('../plain/room.ts'));
  try {
    await runRoom(joined);
  } finally {
    disconnect(connection);
  }
  const closedBy = connection.state.problem;
  if (!closedBy) return;
  if (closedBy.code !== 'left') throw new CommandError(problemLine(closedBy));
  console.log('You left the room.');
  if (keptSeat) console.error(adviceToLeaver(connection.state, keptSeat.rejoinCommand()));
}
