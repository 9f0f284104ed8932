import { failure } from '../../../shared/protocol/errors.ts';
import type { Payload } from '../../../shared/protocol/schemas.ts';
import { shuffled } from '../../../shared/random/draw.ts';
import { accept, refuse, type Decision } from '../commands.ts';
import type { Context } from '../context.ts';
import { AT_ONCE, type Deadline } from '../deadline.ts';
import { liveMatch, wantsToRace, type Room, type Seat } from '../state.ts';

const NO_TEAMS = failure('no-teams');
const MATCH_IN_PLAY = failure('match-in-play');

/** Puts each seat in turn on the smallest team, counting those of `placed` who mean to race. */
function deal(room: Room, seats: readonly Seat[], placed: readonly Seat[] = []) {
  const sizes = Array.from(
    { length: room.settings.teams },
    (_, team) => placed.filter((seat) => seat.team === team && wantsToRace(seat)).length,
  );
  return seats.map((seat) => {
    const size = Math.min(...sizes);
    const team = sizes.indexOf(size);
    sizes[team] = size + Number(wantsToRace(seat));
    return { playerId: seat.id, team };
  });
}

export function newcomersGetTeams(room: Room): Deadline | null {
  const hasNoTeam = ({ team }: Seat) => team === null;
  if (room.settings.teams === 0 || !room.seats.some(hasNoTeam)) return null;
  const moves = deal(room, room.seats.filter(hasNoTeam), room.seats);
  return { at: AT_ONCE, event: () => ({ type: 'teams-changed', moves, isShuffle: false }) };
}

export function joinTeam(room: Room, seat: Seat, { team }: Payload<'join-team'>): Decision {
  const { teams } = room.settings;
  if (teams === 0) return refuse(NO_TEAMS);
  if (team >= teams) return refuse(failure('no-such-team', { max: teams - 1 }));
  if (team === seat.team) return accept([]);
  if (liveMatch(room)) return refuse(MATCH_IN_PLAY);
  return accept([{ type: 'teams-changed', moves: [{ playerId: seat.id, team }], isShuffle: false }]);
}

export function shuffleTeams(room: Room, { shuffle }: Payload<'shuffle-teams'>, context: Context): Decision {
  if (shuffle !== room.teamShuffles + 1) return accept([]);
  if (room.settings.teams === 0) return refuse(NO_TEAMS);
  if (liveMatch(room)) return refuse(MATCH_IN_PLAY);
  // People first, so that no team is all bots while another has none.
  const seats = shuffled(room.seats, context.random).sort(
    (one, other) => Number(!!one.bot) - Number(!!other.bot),
  );
  return accept([{ type: 'teams-changed', moves: deal(room, seats), isShuffle: true }]);
}
