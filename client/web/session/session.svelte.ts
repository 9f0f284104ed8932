import { createSubscriber } from 'svelte/reactivity';
import type { Language } from '../../../shared/languages/language.ts';
import type { Ack } from '../../../shared/protocol/errors.ts';
import type { Auth } from '../../../shared/protocol/schemas.ts';
import { isGeneratedName } from '../../../shared/languages/generated-names.ts';
import type { PlayerView, SeatMessage } from '../../../shared/protocol/views.ts';
import { offersOf } from '../../model/kinds.ts';
import { ownPlayer } from '../../model/round/own-board.ts';
import { isRefusedForPause } from '../../model/round/pause.ts';
import { languageOf } from '../../model/room-language.ts';
import { RoomConnection, type ConnectionState } from '../../connection/room-connection.ts';
import { splitName } from '../../text/room/players.ts';
import { problemText } from '../../text/problems.ts';
import { preferences } from '../storage/preferences.svelte.ts';
import { announceChanges } from '../feedback/announce-changes.ts';
import { BASE_URL } from '../navigation/paths.ts';
import { isPaced, waitForTurn } from '../pacing/turns.ts';
import { withPassword } from '../password/with-password.svelte.ts';

const TICK_MS = 100;

export type PendingCommand = 'start' | 'give-up' | 'leave';

/** A change in a large race that is about the rivals, and does not alter what the player can do. */
function canWait(before: ConnectionState, after: ConnectionState): boolean {
  const [was, room] = [before.room, after.room];
  if (!room || room === was || !isPaced(room.players.length)) return false;
  const goesOn = [was, room].every((one) => one?.phase === 'racing' && !one.isPaused);
  return goesOn && after.seat === before.seat && ownPlayer(after)?.status === ownPlayer(before)?.status;
}

/** A connection to a room, as state that the page can draw. */
export class Session {
  readonly connection: RoomConnection;
  /** Null for a spectator. */
  readonly token: string | null;
  /** This window is shown on a projector: it holds the host's seat, but draws a spectator's view. */
  readonly isBigScreen = /[?&]screen\b/.test(location.search);
  readonly isCaster: boolean;
  state: ConnectionState;
  /** Why the last start was refused, when the page would not show that otherwise. */
  startError = $state('');
  readonly #wantedName: string;
  /** What the player has asked for that the server has not answered yet. */
  pending = $state<PendingCommand | null>(null);
  /** A guess that reached the server after its round had ended. */
  tooLate = $state.raw<{ round: number; word: string } | null>(null);
  /** Kept here, because each screen of a match has a top bar of its own. */
  showsHostTools = $state(false);
  /** The round whose replay is open. It is kept here to outlast the results that it was opened from. */
  replay = $state.raw<{ replayId: string; round: number; roomRound: number } | null>(null);
  readonly #listening = new AbortController();

  readonly #tick = createSubscriber((update) => {
    const timer = setInterval(update, TICK_MS);
    return () => clearInterval(timer);
  });

  constructor(auth: Auth) {
    const { character } = preferences;
    const connection = new RoomConnection(
      BASE_URL,
      'token' in auth && character ? { ...auth, character } : auth,
    );
    this.connection = connection;
    this.token = 'token' in auth ? auth.token : null;
    this.isCaster = 'castCode' in auth;
    this.#wantedName = ('name' in auth && auth.name) || '';
    this.state = $state.raw(connection.state);

    const catchUp = () => void (this.state = connection.state);
    let before = connection.state;
    connection.subscribe((state) => {
      if (canWait(before, state)) waitForTurn(catchUp);
      else catchUp();
      if (state.room?.players !== before.room?.players) this.startError = '';
      // The big screen speaks as a spectator, or it would read out its seat's letters.
      if (state !== before) announceChanges(before, this.isBigScreen ? { ...state, seat: null } : state);
      before = state;
    });

    const { signal } = this.#listening;
    const wake = () => document.hidden || connection.wake();
    document.addEventListener('visibilitychange', wake, { signal });
    addEventListener('online', wake, { signal });
    addEventListener('offline', wake, { signal });
  }

  /** Of the words of the round on show. */
  get language(): Language {
    return languageOf(this.state.room);
  }

  /** The player whose point of view the page takes. */
  get me(): PlayerView | undefined {
    return this.isBigScreen ? undefined : ownPlayer(this.state);
  }

  /** The page takes nobody's point of view, and never will. */
  get isSpectator(): boolean {
    return this.token === null || this.isBigScreen;
  }

  get isHost(): boolean {
    const { room, seat } = this.state;
    return seat !== null && seat.playerId === room?.hostId && offersOf(room).hasHost;
  }

  /** The seat whose code may be shown to newcomers: the host's, while the room is open and not streamed. */
  get joinSignSeat(): SeatMessage | null {
    const { room, seat } = this.state;
    return this.isHost && !room?.isLocked && !preferences.streamer ? seat : null;
  }

  /** The room gave this player a generated name in place of their own. */
  get wasRenamed(): boolean {
    const [stem] = splitName(this.me?.name ?? '');
    return (
      this.#wantedName !== '' &&
      this.#wantedName !== stem &&
      isGeneratedName(stem) &&
      this.#wantedName !== this.me?.name
    );
  }

  /** The server's time. It ticks only while something on the page shows it. */
  get now(): number | null {
    this.#tick();
    return this.connection.now();
  }

  async guess(word: string): Promise<Ack> {
    const { round } = this.connection;
    const ack = await this.connection.guessOnce(word);
    if (!ack.ok && ack.error.code === 'not-racing' && !isRefusedForPause(ack)) this.tooLate = { round, word };
    return ack;
  }

  async start(): Promise<void> {
    if (this.pending === 'start') return;
    const { round } = this.state.room ?? {};
    const ack = await withPassword((password) => this.#track('start', this.connection.start(password)));
    if (!ack.ok && this.state.room?.round === round) this.startError = problemText(ack.error);
  }

  giveUp(): void {
    void this.#track('give-up', this.connection.giveUp());
  }

  leave(): void {
    void this.#track('leave', this.connection.leave());
  }

  close(): void {
    this.#listening.abort();
    this.connection.close();
  }

  async #track(command: PendingCommand, sent: Promise<Ack>): Promise<Ack> {
    this.pending = command;
    const ack = await sent;
    if (this.pending === command) this.pending = null;
    return ack;
  }
}
