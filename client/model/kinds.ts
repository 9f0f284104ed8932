import type { RoomKind } from '../../shared/protocol/views.ts';

/** What the clients offer in a kind of room. */
export interface KindOffers {
  /** Friends can be asked in, by the room's link or its watch link. */
  invites: boolean;
  /** Someone is shown as the host, and has the host's tools. */
  hasHost: boolean;
  /** The host chooses the rules of the first round, and adds bots to it. */
  hasSettings: boolean;
  /** The player can change their name from inside the room. */
  renames: boolean;
  /** A finished round's challenge and replay links may be passed on. Where others have yet to race its word, they may not. */
  sharesRound: boolean;
  /** The room is listed among the player's rooms, to come back to. */
  isListed: boolean;
  /** The player's place is the one in a trial's standings, not the one among the rivals in the room. */
  isAttempt: boolean;
  /** Points are shown, because they add up to a table. In a one-off race there is only the place. */
  hasPoints: boolean;
  /** Who starts the first round: the host, the server's clock, or the room's only player. */
  startedBy: 'host' | 'clock' | 'player';
  /** What follows the results: a round in this room, another public room, or nothing until the next day. */
  next: 'round' | 'room' | 'day';
}

const ONE_A_DAY: KindOffers = {
  invites: false,
  hasHost: false,
  hasSettings: false,
  renames: false,
  sharesRound: false,
  isListed: false,
  isAttempt: true,
  hasPoints: false,
  startedBy: 'player',
  next: 'day',
};

const PRIVATE: KindOffers = {
  invites: true,
  hasHost: true,
  hasSettings: true,
  renames: true,
  sharesRound: true,
  isListed: true,
  isAttempt: false,
  hasPoints: true,
  startedBy: 'host',
  next: 'round',
};

export const KINDS: Record<RoomKind, KindOffers> = {
  private: PRIVATE,
  challenge: { ...PRIVATE, hasSettings: false, isListed: false, isAttempt: true },
  daily: ONE_A_DAY,
  league: ONE_A_DAY,
  public: {
    ...PRIVATE,
    invites: false,
    hasHost: false,
    hasSettings: false,
    renames: false,
    isListed: false,
    hasPoints: false,
    startedBy: 'clock',
    next: 'room',
  },
};

/** A server from before there were kinds sends none. */
export function offersOf({ kind }: { kind?: RoomKind }): KindOffers {
  return KINDS[kind ?? 'private'];
}
