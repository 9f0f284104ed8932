import { nextDeadline } from '../../server/game/deadlines.ts';
import { newRoom } from '../../server/game/evolve.ts';
import { INTERMISSION_MS } from '../../server/game/match/match.ts';
import { play } from '../../server/game/play.ts';
import { COUNTDOWN_MS } from '../../server/game/round/starting.ts';
import { publicView } from '../../server/game/views/room-view.ts';
import { isRude } from '../../server/rooms/rude-names.ts';
import { DEFAULT_RULES } from '../../shared/protocol/settings.ts';
import { dictionaryOf } from '../../shared/languages/dictionary.ts';
import { LANGUAGES } from '../../shared/languages/index.ts';

/** A game that never settles would hang the test, but it asks who is here at every step. */
const MAX_LOOKS = 100_000;

/** The game with no server round it. A player's id is the name they join with, and `ann` is the host. */
export class PureGame {
  now = 0;
  dictionaries = { of: (code) => dictionaryOf(LANGUAGES[code]) };
  random = () => 0;
  /** Every event so far. */
  events = [];
  /** As the last batch gave it. */
  dueAt = Infinity;
  #here = new Set();
  #lastSeen = new Map();
  #looks = 0;
  #presence = {
    isHere: (id) => {
      if (++this.#looks > MAX_LOOKS) throw new Error('The game does not settle');
      return this.#here.has(id);
    },
    lastSeen: (id) => this.#lastSeen.get(id) ?? 0,
  };

  constructor(ids, settings = {}, plan = {}) {
    this.room = newRoom({
      code: 'BCDFGH',
      watchCode: 'JKMNPQRSTVWX',
      shareCode: 'SHARECDE',
      kind: 'private',
      recordings: [],
      host: { id: 'ann', tokenHash: 'hash of ann' },
      settings: { words: ['watch', 'hello', 'those'], ...DEFAULT_RULES, ...settings },
      ...plan,
    });
    for (const id of ids) this.join(id);
  }

  get view() {
    return publicView(this.room, this.#presence, 0);
  }

  player(id) {
    return this.view.players.find((player) => player.id === id);
  }

  /** One field of every player, by id. */
  each(field) {
    return Object.fromEntries(this.view.players.map((player) => [player.id, player[field]]));
  }

  get matchPlaces() {
    const entrants = this.view.players.filter(({ match }) => match);
    return Object.fromEntries(entrants.map(({ id, match }) => [id, match.place]));
  }

  /** Takes a seat, or comes back to it. */
  join(id, name = id, code = this.room.code) {
    const [reply] = this.#play({ type: 'join', tokenHash: `hash of ${id}`, code, name, newId: id });
    if (reply.ok) this.#here.add(id);
    this.#play();
    return reply;
  }

  drop(id) {
    this.#here.delete(id);
    this.#lastSeen.set(id, this.now);
    this.#play();
  }

  send(senderId, type, payload = {}) {
    return this.#play({ type, senderId, ...payload })[0];
  }

  searchForDueAt() {
    return nextDeadline(this.room, this.#presence)?.at ?? Infinity;
  }

  /** Lets time pass, meeting each deadline at its own moment as a runner's timer would. */
  skip(ms) {
    const until = this.now + ms;
    while (this.now < until) {
      this.now = Math.min(this.searchForDueAt(), until);
      this.#play();
    }
  }

  start(id = 'ann') {
    return this.send(id, 'start', { round: this.view.round + 1 });
  }

  /** Starts the next round and skips its countdown. */
  race(id = 'ann') {
    const reply = this.start(id);
    if (!reply.ok) throw new Error(reply.error.message);
    this.skip(COUNTDOWN_MS);
    return this;
  }

  /** Plays the player's next row. */
  guess(id, word) {
    return this.send(id, 'guess', { round: this.view.round, row: this.player(id).rows.length, word });
  }

  solve(...ids) {
    for (const id of ids) this.guess(id, this.room.round.answer);
  }

  /** These solve, in order, and the rest give up. If the match has another round, it is then being raced. */
  playRound(...solvers) {
    this.solve(...solvers);
    for (const { id, bot, status } of this.view.players) if (!bot && status === 'playing') this.giveUp(id);
    if (!this.view.match.isOver) this.skip(INTERMISSION_MS + COUNTDOWN_MS);
    return this;
  }

  giveUp(id) {
    return this.send(id, 'give-up', { round: this.view.round });
  }

  leave(id) {
    const reply = this.send(id, 'leave');
    this.drop(id);
    return reply;
  }

  #play(...commands) {
    this.#looks = 0;
    const { now, random, dictionaries } = this;
    const context = { now, random, dictionaries, isRude, presence: this.#presence };
    const { room, steps, replies, dueAt } = play(this.room, commands, context);
    this.events.push(...steps.map(({ event }) => event));
    this.room = room;
    this.dueAt = dueAt;
    return replies;
  }
}
