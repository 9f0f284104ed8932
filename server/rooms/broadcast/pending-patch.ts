import type { NewRow, Progress } from '../../../shared/protocol/views.ts';
import type { RoomEvent } from '../../game/events.ts';
import { kindOf } from '../../game/kinds/index.ts';
import { findRacer, liveRound, roundNumber, type Room } from '../../game/state.ts';
import { playerSummaries, publicMarks, roomFacts } from '../../game/views/room-view.ts';
import type { Presence } from '../../game/context.ts';

/** Presence as viewers are shown it. Nothing here can change it. */
export interface ShownPresence extends Presence {
  readonly spectators: number;
}

/**
 * What viewers have not been told yet. Apart from rows it notes only what changed, and reads the values when
 * the patch is built, so a patch is never older than a `room` that one socket got in the meantime.
 */
export class PendingPatch {
  /** The round as viewers know it. */
  readonly roundBefore: Room['round'];
  readonly #rows: NewRow[] = [];
  /** Most patches are one row, and have no use for either set. */
  #changed: Set<string> | undefined;
  #released: Set<string> | undefined;
  #facts = false;
  #spectators = false;
  /** A patch can neither put a player in the middle of the list nor bring back their rows. */
  needsWholeRoom = false;
  isScheduled = false;

  constructor(roundBefore: Room['round']) {
    this.roundBefore = roundBefore;
  }

  get hasRows(): boolean {
    return this.#rows.length > 0;
  }

  get #players(): Set<string> {
    return (this.#changed ??= new Set());
  }

  /** Null stands for the spectators. */
  notePresence(playerId: string | null): void {
    if (playerId === null) this.#spectators = true;
    else this.#players.add(playerId);
  }

  noteEvent(event: RoomEvent, after: Room): void {
    if (event.type === 'guessed') return this.#noteGuess(event, after);
    if (event.type === 'readmitted') this.needsWholeRoom = true;
    if (event.type === 'seat-released') (this.#released ??= new Set()).add(event.playerId);
    if (event.type === 'seated' || event.type === 'seat-restored') {
      // Viewers still list someone who went and came back within this patch, in their old place.
      const isMisplaced = event.type === 'seat-restored' && after.seats.at(-1)?.id !== event.playerId;
      this.needsWholeRoom ||= isMisplaced || !!this.#released?.has(event.playerId);
    }
    if ('playerId' in event) this.#players.add(event.playerId);
    else this.#facts = true;
    // Who is seated decides when a lobby that starts by itself ends.
    if (!after.match && !kindOf(after).hasHost) this.#facts = true;
    const changesTeams = event.type === 'configured' && event.settings.teams !== undefined;
    if (event.type === 'table-reset' || event.type === 'match-ended' || changesTeams)
      for (const { id } of after.seats) this.#players.add(id);
    if (event.type === 'teams-changed') for (const { playerId } of event.moves) this.#players.add(playerId);
    // Later solvers move up.
    if (event.type === 'removed' || event.type === 'bot-dropped')
      for (const { id, place } of liveRound(after)?.racers ?? []) if (place !== null) this.#players.add(id);
  }

  build(room: Room, presence: ShownPresence): Progress {
    const patch: Progress = { round: roundNumber(room), rows: this.#rows };
    if (this.#changed) {
      // In the order of the seats, so that every viewer lists newcomers alike.
      const seats = room.seats.filter((seat) => this.#players.has(seat.id));
      if (seats.length > 0) patch.players = playerSummaries(room, seats, presence);
      if (seats.length < this.#players.size) {
        const seated = new Set(seats.map(({ id }) => id));
        patch.removed = [...this.#players].filter((id) => !seated.has(id));
      }
    }
    if (this.#spectators) patch.spectators = presence.spectators;
    return this.#facts ? { ...patch, ...roomFacts(room, presence.spectators) } : patch;
  }

  #noteGuess({ playerId, guess, status, place }: RoomEvent & { type: 'guessed' }, after: Room): void {
    const row = (findRacer(after, playerId)?.guesses.length ?? 0) - 1;
    this.#rows.push({ playerId, row, marks: publicMarks(after, guess.marks) });
    if (status !== 'playing') this.#players.add(playerId);
    if (place === null) return;
    for (const racer of after.round?.racers ?? [])
      if ((racer.place ?? 0) > place) this.#players.add(racer.id);
  }
}
