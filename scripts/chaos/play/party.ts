import { setTimeout as sleep } from 'node:timers/promises';
import { nanoid } from 'nanoid';
import { createRoom } from '../../../client/api/create-room.ts';
import { ownBoard } from '../../../client/model/round/own-board.ts';
import { canStart, isBetweenRounds, isMatchInPlay } from '../../../client/model/standings.ts';
import type { Random } from '../../../shared/random/draw.ts';
import type { Pace } from './pace.ts';
import { kindsOf, type Twists } from './twists.ts';
import { Witness } from './witness.ts';
import { clueOf, madeUpWord, spellingOf } from './words.ts';

const PLAYERS = 4;
const MAX_ROUNDS = 200;
const WORDS_EACH = 30;
const LONGEST_MATCH = 20;

/** The clock stood still at least `from` the ack of the pause `until` the host asked to go on. */
interface Pause {
  round: number;
  /** The round's, before the pause moved it. */
  startsAt: number;
  from: number;
  until: number;
}

/** One room, its players and a spectator. */
export interface Party {
  /** The lines of the summary that it counts towards. */
  kinds: string[];
  code: string;
  watchCode: string;
  /** Null for an attempt or a public room, whose rules and rivals the server sets. */
  twists: Twists | null;
  /** An attempt whose clients went for good with the last guess. */
  isAbandoned?: boolean;
  /** Its clients went once they had all seen the results. */
  hasLeft?: boolean;
  pauses?: Pause[];
  /** Under private names: two for each player, who sits down with one and later types the other. */
  typedNames?: string[];
  /** Why an attempt could not be started. */
  refusal?: string;
  /** Made-up words: the answers, and then the wrong guesses. */
  words: string[];
  tokens: string[];
  players: Witness[];
  spectator: Witness;
  caster?: Witness;
}

export function witnessesOf({ players, spectator, caster }: Party): Witness[] {
  return [...players, spectator, ...(caster ? [caster] : [])];
}

export async function gatherParty(url: string, twists: Twists, random: Random): Promise<Party> {
  const distinct = new Set<string>();
  while (distinct.size < MAX_ROUNDS + PLAYERS * WORDS_EACH) distinct.add(madeUpWord(random, twists.language));
  const words = [...distinct];
  const tokens = Array.from({ length: PLAYERS }, () => nanoid());

  const typedNames = twists.privateNames ? [...tokens, ...tokens].map(() => `Name${madeUpWord(random)}`) : [];

  const { isCast, hasClues, hostPauses, ...rules } = twists;
  const written = words.map((word) =>
    hasClues ? { word: spellingOf(word), clue: clueOf(word) } : spellingOf(word),
  );
  const created = await createRoom(url, {
    token: tokens[0] ?? '',
    settings: { words: written, timeLimitSeconds: 15, ...rules },
  });
  if (!created.ok) throw new Error(created.error.message);
  const { code, watchCode } = created;
  const secrets = [...words, ...words.map(spellingOf), ...words.map(clueOf), ...tokens, ...typedNames];
  const players = tokens.map(
    (token, index) => new Witness(url, { code, token, name: typedNames[index] }, words, secrets),
  );
  const spectator = new Witness(url, { watchCode }, words, [...secrets, code]);
  await Promise.all(
    [...players, spectator].map(({ connection }) => connection.until(({ status }) => status === 'online')),
  );
  const cast = isCast ? await players[0]?.connection.startCasting() : undefined;
  if (cast?.ok === false) throw new Error(cast.error.message);
  const caster = cast && new Witness(url, { castCode: cast.castCode }, words, [...secrets, code]);
  if (cast) for (const other of [...players.slice(1), spectator]) other.mustNotSee(cast.castCode);
  const pauses = hostPauses ? [] : undefined;
  return {
    kinds: kindsOf(twists),
    pauses,
    typedNames,
    code,
    watchCode,
    twists,
    words,
    tokens,
    players,
    spectator,
    caster,
  };
}

/** Plays until the stretch is over and the last round has ended. */
export async function play(
  { words, pauses, typedNames = [] }: Party,
  player: Witness,
  index: number,
  random: Random,
  pace: Pace,
): Promise<void> {
  const { connection } = player;
  const own = words.slice(MAX_ROUNDS + index * WORDS_EACH);
  const secondName = typedNames[PLAYERS + index];
  const renamesAt = random(100) / 100;
  const hostsPauses = index === 0 ? pauses : undefined;

  while (connection.state.status !== 'closed') {
    await sleep(100 + random(900));
    const { room, seat } = connection.state;
    if (!room) continue;
    if (secondName && player.typedName !== secondName && pace.progress > renamesAt) {
      if ((await connection.rename(secondName)).ok) player.typedName = secondName;
    } else if (room.isPaused) {
      // A copy of `pause` that was held up on one node may arrive after the host has gone on through another.
      if (hostsPauses) await connection.setPaused(false);
    } else if (isBetweenRounds(room)) {
      if (pace.isOver) return;
      // One time in four, the next round of a match is left to begin by itself.
      const waits = isMatchInPlay(room) && room.round % 4 === 1;
      const hasWords = room.round + LONGEST_MATCH <= MAX_ROUNDS;
      if (canStart(room, seat?.playerId) && hasWords && !waits) await connection.start();
    } else if (hostsPauses && hostsPauses.at(-1)?.round !== room.round && random(8) === 0) {
      await pauseRound(player, 300 + random(1500), hostsPauses);
    } else if (ownBoard(connection.state).isOpen) {
      const chance = random(100);
      // No word comes twice in a round, so a doubled guess shows.
      const wrong = own[player.attempts.length % WORDS_EACH];
      if (chance < 2) await connection.giveUp();
      else await player.guess((chance < 22 ? words[room.round - 1] : wrong) ?? '');
    }
  }
}

async function pauseRound({ connection }: Witness, ms: number, pauses: Pause[]): Promise<void> {
  const { round } = connection;
  const startsAt = connection.state.room?.startsAt ?? 0;
  if (!(await connection.send('pause', { round, isPaused: true })).ok) return;
  const from = Date.now();
  await sleep(ms);
  pauses.push({ round, startsAt, from, until: Date.now() });
  await connection.send('pause', { round, isPaused: false });
}

/** A match goes on by itself, so the room stands still for its audit only once the host has ended it. */
export async function endMatch({ players: [host] }: Party): Promise<void> {
  const room = host?.connection.state.room;
  if (room && isMatchInPlay(room)) await host.connection.send('end-match', { round: room.round });
}
