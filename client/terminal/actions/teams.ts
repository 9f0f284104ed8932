import { failure, type Ack } from '../../../shared/protocol/errors.ts';
import type { RoomConnection } from '../../connection/room-connection.ts';
import { teamMembers } from '../../model/teams.ts';
import { shortTeamName } from '../../text/room/teams.ts';

export function teamNames({ state }: RoomConnection): string[] {
  return state.room ? teamMembers(state.room).map((_, team) => shortTeamName(team)) : [];
}

/** Null when the room has teams, but none of that name. */
export function joinTeamNamed(connection: RoomConnection, name: string): Promise<Ack> | null {
  const names = teamNames(connection);
  if (names.length === 0) return Promise.resolve(failure('no-teams'));
  const team = names.findIndex((known) => known.toLowerCase() === name.toLowerCase());
  return team < 0 ? null : connection.send('join-team', { team });
}

export function shuffleTeams(connection: RoomConnection): Promise<Ack> {
  return connection.send('shuffle-teams', { shuffle: (connection.state.room?.teamShuffles ?? 0) + 1 });
}
