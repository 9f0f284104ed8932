import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { packageFile } from '../../../shared/package-file.ts';
import { pick } from '../../../shared/random/draw.ts';
import { seededRandom } from '../../../shared/random/seeded-random.ts';
import { scoreGuess } from '../../../shared/rules/score.ts';
import { ROWS } from '../rooms.ts';

export const ANSWER = 'watch';
const ANSWERS = readFileSync(packageFile('shared/languages/en/lists/answers-5.txt'), 'utf8').match(/\w+/g);

/** Two guesses in five heed the clues so far, so some racers solve early, most late and some never. */
function wordsOfRacer(random) {
  const words = [];
  let possible = [...ANSWERS, ANSWER];
  while (words.length < ROWS && !words.includes(ANSWER)) {
    const word = pick(random(5) < 2 ? possible : ANSWERS, random);
    const marks = scoreGuess(word, ANSWER);
    possible = possible.filter((other) => scoreGuess(word, other) === marks);
    if (!words.includes(word)) words.push(word);
  }
  return words;
}

/** The guesses of a whole race in their order, the same each time. Each racer has a pace of their own. */
export function planRace(players) {
  const random = seededRandom('race');
  return players
    .flatMap((player) => {
      const pace = 100 + random(100);
      return wordsOfRacer(random).map((word, row) => ({
        player,
        row,
        word,
        at: (row * 100 + random(100)) * pace,
      }));
    })
    .sort((one, other) => one.at - other.at);
}

/** Sends `rate` guesses a second, and resolves when `witness` has seen the last. */
export async function sendGuesses(guesses, rate, witness) {
  let seen = 0;
  const allSeen = new Promise((resolve) => (witness.onRow = () => ++seen === guesses.length && resolve()));
  const began = performance.now();
  const acks = [];
  for (const [index, { player, row, word }] of guesses.entries()) {
    await sleep(Math.max(0, began + (index * 1000) / rate - performance.now()));
    acks.push(player.guess(row, word));
  }
  await Promise.all([...acks, allSeen]);
  // The page's copy of the last patch may be a little behind the witness's.
  await sleep(200);
}
