import { setTimeout as sleep } from 'node:timers/promises';
import type { ConnectionState } from '../../../client/connection/room-connection.ts';
import { ownBoard } from '../../../client/model/round/own-board.ts';
import { dictionaryOf } from '../../../shared/languages/dictionary.ts';
import { LANGUAGES, type LanguageCode } from '../../../shared/languages/index.ts';
import { pick, type Random } from '../../../shared/random/draw.ts';
import { isSolved, type ScoredGuess } from '../../../shared/rules/score.ts';
import { candidates } from '../../../shared/solver/candidates.ts';
import { witnessesOf, type Party } from './party.ts';

export interface NextGuess {
  word: string;
  /** It is known to solve the word. */
  isAnswer: boolean;
}

/** Any word that could still be a drawn answer. */
export function solverGuess(code: LanguageCode, earlier: readonly ScoredGuess[], random: Random): NextGuess {
  const language = LANGUAGES[code];
  const left = candidates(dictionaryOf(language).answers(5), earlier, language.alphabet);
  return { word: pick(left, random), isAnswer: left.length === 1 };
}

/** Clients that stayed would all reconnect after every kill, at more cost than the races. */
export async function leaveAfterResults(party: Party): Promise<void> {
  const witnesses = witnessesOf(party);
  await Promise.all(
    witnesses.map(({ connection }) => connection.until(({ room }) => room?.phase === 'results')),
  );
  party.hasLeft = true;
  for (const witness of witnesses) witness.close();
}

/**
 * Races the one round of an attempt. Every other racer goes for good with their last guess, on its ack or on losing the
 * connection, and so does their spectator: no client is left to wake the room if its node dies before it has reported.
 */
export async function raceAttempt(
  party: Party,
  choose: (earlier: readonly ScoredGuess[]) => NextGuess,
  random: Random,
): Promise<void> {
  const [racer] = party.players;
  if (!racer) return;
  const { connection } = racer;
  const goes = random(2) === 0;
  const isOnline = ({ status }: ConnectionState) => status === 'online';

  await connection.until(isOnline);
  const started = await connection.start();
  if (!started.ok) return void (party.refusal = started.error.message);
  await connection.until(({ room }) => room?.phase === 'racing' || room?.phase === 'results');
  for (;;) {
    await sleep(100 + random(1200));
    const { isOpen, guesses, maxGuesses } = ownBoard(await connection.until(isOnline));
    if (!isOpen || connection.state.status === 'closed') break;
    const { word, isAnswer } = choose(guesses);
    const isLast = isAnswer || guesses.length + 1 === maxGuesses;
    const acknowledged = racer.guess(word);
    await (goes && isLast
      ? Promise.race([acknowledged, connection.until((now) => !isOnline(now))])
      : acknowledged);
    if (goes && (isLast || isSolved(racer.attempts.at(-1)?.marks ?? '-'))) {
      party.isAbandoned = true;
      connection.close();
      return party.spectator.connection.close();
    }
  }
  await leaveAfterResults(party);
}
