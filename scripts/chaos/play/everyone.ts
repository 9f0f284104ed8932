import type { Random } from '../../../shared/random/draw.ts';
import { takeChallenges } from './challenger.ts';
import { dailyRaces, openLeague, raceDay } from './day-racers.ts';
import type { Pace } from './pace.ts';
import { gatherParty, play, type Party } from './party.ts';
import { racePublicRooms } from './public-racers.ts';
import type { Trial } from './trial.ts';
import { twistsOf } from './twists.ts';

/** The first rooms have every mix of a long match, blindness and bots between them, and are all in English. */
const CHALLENGED_ROOMS = 8;

/** The lists grow until `finished`. */
export interface Everyone {
  privateRooms: Party[];
  publicRooms: Party[];
  days: Trial[];
  challenges: Trial[];
  finished: Promise<unknown>;
}

export function partiesOf({ privateRooms, publicRooms, days, challenges }: Everyone): Party[] {
  const attempts = [...days, ...challenges].flatMap(({ attempts, repeats }) => [...attempts, ...repeats]);
  return [...privateRooms, ...publicRooms, ...attempts];
}

/** Sets every kind of room going. */
export async function startPlaying(
  url: string,
  rooms: number,
  pace: Pace,
  randomFor: (purpose: string) => Random,
): Promise<Everyone> {
  const privateRooms: Party[] = [];
  for (let room = 0; room < rooms; room++)
    privateRooms.push(await gatherParty(url, twistsOf(room), randomFor(`room ${room}`)));
  const days = [...dailyRaces(url), await openLeague(url, randomFor('league'))];
  const publicRooms: Party[] = [];
  const challenges: Trial[] = [];

  const finished = Promise.all([
    ...privateRooms.flatMap((party, room) =>
      party.players.map((player, index) =>
        play(party, player, index, randomFor(`player ${room} ${index}`), pace),
      ),
    ),
    ...privateRooms
      .slice(0, CHALLENGED_ROOMS)
      .map((party, room, { length }) =>
        takeChallenges(url, party, room / length, randomFor(`challenger ${room}`), pace, challenges),
      ),
    ...days.map((day, index) => raceDay(url, day, randomFor(`day ${index}`), pace)),
    ...(['en', 'de'] as const).map((language) =>
      racePublicRooms(url, language, randomFor(`public ${language}`), pace, publicRooms),
    ),
  ]);
  return { privateRooms, publicRooms, days: days.map(({ trial }) => trial), challenges, finished };
}
