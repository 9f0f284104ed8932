import type { Presence } from './context.ts';
import type { Deadline } from './deadline.ts';
import type { RoomEvent } from './events.ts';
import { kindOf } from './kinds/index.ts';
import { matchMovesOn, matchStarts } from './match/deadlines.ts';
import { lastCall, raceBegins, racerReturns, roundEnds, scriptedGuess } from './round/deadlines.ts';
import { seatLapses } from './seats/absence.ts';
import { botsFollowSettings } from './seats/bots.ts';
import { newcomersGetTeams } from './seats/teams.ts';
import type { Room } from './state.ts';

/** Of two that are due together, the earlier in this list goes first. */
const RULES = [
  botsFollowSettings,
  newcomersGetTeams,
  raceBegins,
  lastCall,
  scriptedGuess,
  roundEnds,
  racerReturns,
  matchStarts,
  matchMovesOn,
  (room: Room, presence: Presence) => kindOf(room).nextDeadline(room, presence),
  seatLapses,
];

export function nextDeadline(room: Room, presence: Presence): Deadline | null {
  let first: Deadline | null = null;
  for (const rule of RULES) {
    const deadline = rule(room, presence);
    if (deadline && (!first || deadline.at < first.at)) first = deadline;
  }
  return first;
}

/** For an event that a command caused. No rule reads the rows of a person who is still guessing. */
export function mayMoveDeadlines(event: RoomEvent): boolean {
  return event.type !== 'guessed' || event.status !== 'playing';
}
