import { Socket } from 'socket.io-client';
import { RoomConnection } from '../../../client/connection/room-connection.ts';
import type { Auth } from '../../../shared/protocol/schemas.ts';
import type { Letters, PlayerView, Progress, RoomView } from '../../../shared/protocol/views.ts';
import { clueOf, spellingOf, wordsIn } from './words.ts';

export interface Attempt {
  round: number;
  word: string;
  /** Null when the guess was refused, or its ack came too late to be repeated. */
  marks: string | null;
  sentAt: number;
  waitedMs: number;
}

const witnesses = new Map<string, Witness>();
const keyOf = (auth: Auth) => ('token' in auth ? `${auth.code} ${auth.token}` : Object.values(auth).join());

// The product's own connection plays, and every packet it gets is overheard on the way in.
const sockets = Socket.prototype as unknown as {
  onpacket: (this: Socket, packet: { data?: unknown }) => void;
};
const { onpacket } = sockets;
sockets.onpacket = function (packet) {
  witnesses.get(keyOf(this.auth as Auth))?.overhear(packet.data);
  onpacket.call(this, packet);
};

/** A player or spectator who remembers everything they were shown. */
export class Witness {
  readonly connection: RoomConnection;
  readonly attempts: Attempt[] = [];
  /** Things shown, as "ROUND PLAYER ROW MARKS", "ROUND PLAYER place PLACE", "ROUND PLAYER out" and "ROUND clue CLUE". */
  readonly shown = new Set<string>();
  /** Rows and places that were shown, and then missing from a later view of the same round. */
  readonly takenBack = new Set<string>();
  /** The last name that the server has taken from them. */
  typedName: string | undefined;
  readonly leaks: string[] = [];
  /** All that was sent before the first results, but their own guesses. It is judged once a drawn word is known. */
  readonly heardEarly = new Set<string>();
  readonly #answers: readonly string[];
  readonly #secrets: Set<string>;
  /** Rows whose letters were shown, as "ROUND PLAYER ROW WORD". */
  readonly lettersShown = new Set<string>();
  readonly #key: string;
  /** The rows and places on show, each with whether a view still has it. */
  readonly #onShow = new Map<string, (room: RoomView) => boolean>();
  readonly #isCaster: boolean;
  #isBlind = false;
  #mayPeek = false;
  /** Where the fewest guesses win, a place can fall until the results. */
  #placesAreFinal = true;
  #hasSeenResults = false;

  /** `secrets` are every word, token and code in the room that this viewer must not be sent unprompted. */
  constructor(url: string, auth: Auth, answers: readonly string[], secrets: string[]) {
    this.#answers = answers;
    this.#isCaster = 'castCode' in auth;
    this.#secrets = new Set(secrets);
    this.typedName = 'name' in auth ? (auth.name ?? undefined) : undefined;
    this.#key = keyOf(auth);
    witnesses.set(this.#key, this);
    this.connection = new RoomConnection(url, auth);
  }

  close(): void {
    this.connection.close();
    witnesses.delete(this.#key);
  }

  mustNotSee(secret: string): void {
    this.#secrets.add(secret);
  }

  async guess(word: string): Promise<void> {
    const attempt: Attempt = {
      round: this.connection.round,
      word,
      marks: null,
      sentAt: Date.now(),
      waitedMs: 0,
    };
    this.attempts.push(attempt);
    const ack = await this.connection.guess(word);
    attempt.waitedMs = Date.now() - attempt.sentAt;
    if (ack.ok) attempt.marks = ack.marks;
  }

  overhear(data: unknown): void {
    const [name, payload] = Array.isArray(data) ? (data as unknown[]) : [];
    // Only a host asks for the report, which is theirs to see.
    if (typeof name === 'object' && name && 'report' in name) return;
    const allowed = new Set<string | undefined>();

    if (name === 'seat') for (const { word } of this.attempts) allowed.add(word);
    if (name === 'letters') {
      const { round, rows } = payload as Letters;
      const answer = this.#answers[round - 1];
      // Whether the solving guess was stored is for the audit to say: its ack may come after the letters.
      const hasTriedAnswer = this.attempts.some(
        (attempt) => attempt.round === round && attempt.word === answer,
      );
      if (!this.#isCaster && !(this.#mayPeek && hasTriedAnswer))
        this.leaks.push(`the letters of round ${round}`);
      allowed.add(answer);
      for (const { playerId, row, word } of rows) {
        allowed.add(word);
        this.lettersShown.add(`${round} ${playerId} ${row} ${word}`);
      }
    }
    if (name === 'room' || name === 'progress') {
      const { round, clue } = payload as RoomView | Progress;
      allowed.add(clueOf(this.#answers[round - 1] ?? ''));
      if (clue !== undefined && round > 0) this.shown.add(`${round} clue ${clue}`);
    }
    if (name === 'progress') {
      const { round, rows, players = [] } = payload as Progress;
      for (const { playerId, row, marks } of rows) this.#seeRow(round, playerId, row, marks);
      this.#checkBlind(rows.map(({ marks }) => marks));
      for (const { id, place } of players) this.#seePlace(round, id, place);
    }
    if (name === 'room') {
      const room = payload as RoomView;
      const { round, phase, players, settings } = room;
      for (const [fact, isIn] of this.#onShow) if (!isIn(room)) this.takenBack.add(fact);
      this.#onShow.clear();
      this.#isBlind = settings.blind;
      this.#mayPeek = settings.peek;
      this.#placesAreFinal = settings.ranking === 'speed' || phase === 'results';
      this.#hasSeenResults ||= phase === 'results';
      if (phase !== 'results') this.#checkBlind(players.flatMap(({ rows }) => rows));
      const answer = this.#answers[round - 1];
      if (phase === 'results' && answer) allowed.add(answer).add(spellingOf(answer));
      for (const { id, rows, place, match, words = [] } of players) {
        rows.forEach((marks, row) => this.#seeRow(round, id, row, marks));
        this.#seePlace(round, id, place);
        if (room.match && match?.outInRound)
          this.shown.add(`${round - room.match.round + match.outInRound} ${id} out`);
        if (phase === 'results') for (const word of words) allowed.add(word);
      }
    }

    for (const found of wordsIn(JSON.stringify(data ?? null))) {
      if (allowed.has(found)) continue;
      if (!this.#hasSeenResults) this.heardEarly.add(found);
      if (this.#secrets.has(found)) this.leaks.push(`${found} in ${JSON.stringify(name)}`);
    }
  }

  #seeRow(round: number, id: string, row: number, marks: string | null): void {
    this.#see(`${round} ${id} ${row} ${marks}`, round, id, ({ rows }) => rows.length > row);
  }

  #seePlace(round: number, id: string, place: number | null): void {
    if (place && this.#placesAreFinal)
      this.#see(`${round} ${id} place ${place}`, round, id, (player) => player.place === place);
  }

  #see(fact: string, round: number, id: string, holds: (player: PlayerView) => boolean): void {
    this.shown.add(fact);
    this.#onShow.set(
      fact,
      (room) => room.round > round || room.players.some((one) => one.id === id && holds(one)),
    );
  }

  #checkBlind(rows: (string | null)[]): void {
    for (const marks of rows)
      if (this.#isBlind && marks !== null) this.leaks.push(`${marks} in a blind round`);
  }
}
