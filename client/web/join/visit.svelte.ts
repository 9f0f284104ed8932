import { getContext, setContext } from 'svelte';
import { roomPath } from '../../../shared/protocol/codes.ts';
import type { Ack } from '../../../shared/protocol/errors.ts';
import type { PrivateLink } from '../../../shared/protocol/seat-link.ts';
import type { ConnectionState } from '../../connection/room-connection.ts';
import { offersOf } from '../../model/kinds.ts';
import { nameModeOf } from '../../model/name-modes.ts';
import { ownPlayer } from '../../model/round/own-board.ts';
import { problemText } from '../../text/problems.ts';
import { replaceAddress } from '../navigation/router.svelte.ts';
import { Session } from '../session/session.svelte.ts';
import { becomePerson } from '../storage/person.svelte.ts';
import { preferences, setPreferences } from '../storage/preferences.svelte.ts';
import { forgetRoom, rememberRoom } from '../storage/recent-rooms.ts';
import { isSeatedSomewhere, savedSeat, saveSeat, switchSeat, updateSeat } from '../storage/seats.ts';
import type { SeatKey } from '../storage/shapes.ts';
import { bringEarlierSeat, tokenFor } from './find-seat.ts';

/** A person's stay in a room: which seat is theirs, what they are called, and what the browser remembers of it. */
export class Visit {
  /** The host can change it while we are in the room. */
  code: string;
  session = $state.raw<Session | null>(null);
  /** The seat or the name is not settled yet. */
  isJoining = $state(false);
  /** Why the room would not have the name that was asked for at joining. */
  nameError = $state('');
  /** The race starts as soon as the player is in. */
  startsRace: boolean;
  /** For the form, and never stored: a name that was refused, or the one held in a room that picks the names. */
  offeredName = '';
  /** The player is back in a seat whose name was refused, and has to be told why it has another. */
  explainsName = $state(false);
  #isClosed = false;
  /** The name that the room last showed, or was last offered. */
  #lastName = '';
  /** Counts disconnections, so that a search for a seat can tell that it is no longer wanted. */
  #disconnections = 0;

  constructor(code: string, startsRace: boolean) {
    this.code = $state(code);
    this.startsRace = $state(startsRace);
  }

  /** Takes up the saved seat, unless it was left. It may have been saved under an earlier code. */
  async resume(): Promise<void> {
    if (!savedSeat(this.code) && isSeatedSomewhere()) {
      const disconnections = this.#disconnections;
      this.isJoining = true;
      await bringEarlierSeat(this.code);
      if (disconnections !== this.#disconnections) return;
      this.isJoining = false;
    }
    const seat = savedSeat(this.code);
    this.explainsName = seat?.wasNameRefused ?? false;
    if (typeof seat?.name === 'string') this.#connect(seat.token, seat.name);
  }

  /** Joins under a name that was typed. After a refusal, it tries another in the same seat. A league's name for them is not remembered. */
  async join(name: string, isLeagueName = false): Promise<void> {
    if (this.isJoining) return;
    this.isJoining = true;
    this.nameError = this.offeredName = '';
    this.keepName();
    const token = await tokenFor(this.code);
    if (this.#isClosed) return;
    const { connection } = this.session ?? this.#connect(token, name);
    const state = await connection.until(({ seat }) => seat !== null);
    if (!isLeagueName && state.status !== 'closed' && nameModeOf(state.room?.settings) !== 'generated')
      await this.#settleName(name, state);
    this.isJoining = false;
    if (this.nameError || !this.startsRace || state.status === 'closed') return;
    this.startsRace = false;
    void connection.start();
  }

  /** A name is remembered only once the server has accepted it. */
  async rename(name: string): Promise<Ack | undefined> {
    const ack = await this.session?.connection.rename(name);
    if (ack?.ok) setPreferences({ name });
    return ack;
  }

  /** The player has dealt with a refused name, and is not told of it again. */
  keepName(): void {
    this.explainsName = false;
    if (savedSeat(this.code)?.wasNameRefused) saveSeat(this.code, { wasNameRefused: false });
  }

  async follow({ seatToken, personToken }: PrivateLink): Promise<void> {
    this.isJoining = true;
    // A seat under an earlier code is brought to this one, to be kept among the others.
    await tokenFor(this.code);
    if (this.#isClosed) return;
    if (personToken) becomePerson(personToken);
    switchSeat(this.code, { token: seatToken, name: '' });
    const state = await this.#connect(seatToken, '').connection.until(({ seat }) => seat !== null);
    this.isJoining = false;
    const name = ownPlayer(state)?.name;
    const isOwnName = personToken !== null || preferences.name === '';
    if (name && isOwnName && nameModeOf(state.room?.settings) === 'typed') setPreferences({ name });
  }

  switchTo(seat: SeatKey): void {
    this.disconnect();
    switchSeat(this.code, seat);
    void this.resume();
  }

  /** Someone who was removed goes straight back to their seat, if the host has undone it. Anyone else gets the form. */
  retry(): void {
    const token = this.session?.state.problem?.code === 'removed' && this.session.token;
    this.disconnect();
    if (token) this.#connect(token, this.#lastName);
  }

  disconnect(): void {
    this.session?.close();
    this.session = null;
    this.#disconnections += 1;
    this.isJoining = this.explainsName = false;
    this.nameError = '';
  }

  close(): void {
    this.#isClosed = true;
    this.disconnect();
  }

  /** The handshake replaces a rude name in silence, and ignores the name of a known seat. `rename` does neither. */
  async #settleName(name: string, state: ConnectionState): Promise<void> {
    if (ownPlayer(state)?.name === name) return setPreferences({ name });
    const ack = await this.rename(name);
    if (!ack || ack.ok || ack.error.code !== 'name-refused') return;
    this.nameError = problemText(ack.error);
    this.offeredName = name;
    saveSeat(this.code, { wasNameRefused: true });
    if (preferences.name === name) setPreferences({ name: '' });
  }

  #connect(token: string, name: string): Session {
    const session = new Session({ code: this.code, token, name });
    this.#lastName = name;
    let remembered = '';
    session.connection.subscribe((state) => {
      const { problem, room, seat } = state;
      if (problem) return this.#onClosed(token, problem.code);
      const me = ownPlayer(state);
      if (!room || !seat || !me) return;
      const host = room.players.find(({ id }) => id === room.hostId && id !== me.id);
      const facts = [seat.code, me.name, host?.name, room.kind].join('\n');
      if (facts === remembered) return;
      remembered = facts;
      this.#lastName = me.name;

      this.offeredName = nameModeOf(room.settings) === 'generated' ? me.name : '';
      const held = savedSeat(this.code);
      if (held) saveSeat(seat.code, held);
      updateSeat(seat.code, { token, name: me.name });
      if (offersOf(room).isListed)
        rememberRoom({ code: seat.code, watchCode: seat.watchCode, ...(host && { hostName: host.name }) });
      if (seat.code === this.code) return;
      this.code = seat.code;
      replaceAddress(roomPath({ code: seat.code }));
    });
    return (this.session = session);
  }

  #onClosed(token: string, reason: string): void {
    if (reason === 'too-many-sockets') return;
    if (savedSeat(this.code)) updateSeat(this.code, { token, name: null });
    if (reason === 'removed' || reason === 'room-not-found') forgetRoom(this.code);
  }
}

export function provideVisit(visit: Visit): void {
  setContext(Visit, visit);
}

/** Undefined on a page that has no seat to offer. */
export function currentVisit(): Visit | undefined {
  return getContext(Visit);
}
