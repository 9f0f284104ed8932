import type { Problem } from '../../shared/protocol/errors.ts';
import type { HostWord, Rules } from '../../shared/protocol/settings.ts';
import { acceptsWord, guessProblem, normaliseGuess } from '../../shared/rules/guess.ts';
import { writtenWord } from '../../shared/rules/host-words.ts';
import { isSolved, scoreGuess, type ScoredGuess } from '../../shared/rules/score.ts';
import { shareText } from '../../shared/rules/share-text.ts';
import { dictionaryOf, type Dictionary } from '../../shared/languages/dictionary.ts';
import { LANGUAGES } from '../../shared/languages/index.ts';
import { hasLists, type Language } from '../../shared/languages/language.ts';
import type { Random } from '../../shared/random/draw.ts';
import { drawAnswer } from '../../shared/rules/draw-answer.ts';
import { alreadyTried } from '../model/round/already-tried.ts';
import { noListText } from '../text/lesson.ts';
import { inCapitals, notableSpelling } from '../text/race/spelling.ts';

/** One player, one word after another, with no server. */
export class SoloGame {
  readonly maxGuesses: number;
  readonly language: Language;
  readonly #dictionary: Dictionary;
  readonly #rules: Rules;
  readonly #random: Random;
  readonly #chosen: readonly string[];
  readonly #written: readonly string[];
  readonly #clues: readonly (string | null)[];
  #used: string[] = [];
  #played = 0;
  #answer = '';
  #guesses: ScoredGuess[] = [];

  /** `chosen` are the first answers, in order and as they are written. After them, answers are drawn. */
  constructor(chosen: readonly HostWord[], random: Random, rules: Rules) {
    const language = LANGUAGES[rules.language];
    this.maxGuesses = rules.maxGuesses;
    this.language = language;
    this.#dictionary = dictionaryOf(language);
    this.#rules = rules;
    this.#written = chosen.map(writtenWord);
    this.#chosen = this.#written.map((written) => language.fold(written));
    this.#clues = chosen.map((entry) => (typeof entry === 'string' ? null : entry.clue));
    this.#random = random;
    this.next();
  }

  get wordLength(): number {
    return this.#answer.length;
  }

  get clue(): string | null {
    return this.#clues[this.#played - 1] ?? null;
  }

  /** Why `wordsLeft` has nothing to say of this word, or null when it has. */
  get whyNoCount(): string | null {
    return hasLists(this.wordLength) ? null : noListText(this.wordLength);
  }

  get guesses(): readonly ScoredGuess[] {
    return this.#guesses;
  }

  /** What to tell the player once the round is over, and null until then. */
  get verdict(): string | null {
    const rows = this.#guesses.length;
    if (isSolved(this.#guesses.at(-1)?.marks ?? '')) {
      const spelling = notableSpelling(this.#answer, this.#spelling);
      return spelling ? `You got ${spelling} in ${rows}!` : `You got it in ${rows}!`;
    }
    return rows < this.maxGuesses ? null : `The word was ${inCapitals(this.#spelling)}.`;
  }

  /** For the end of a round: it reads the definitions, which the first prompt must not wait for. */
  get definition(): string | null {
    return this.clue ?? this.#dictionary.definition(this.#answer);
  }

  get #spelling(): string {
    return this.#written[this.#played - 1] ?? this.#dictionary.spelling(this.#answer);
  }

  get summary(): string {
    return shareText(
      this.#guesses.map(({ marks }) => marks),
      this.maxGuesses,
    );
  }

  /** The answers still possible after each guess that missed. The solver loads only now, so the first prompt never waits for it. */
  async wordsLeft(): Promise<{ word: string; left: readonly string[] }[]> {
    if (this.whyNoCount) return [];
    const answer = this.#answer;
    const misses = this.#guesses.filter(({ word }) => word !== answer);
    const { narrowing, withAnswer } = await import('../../shared/solver/narrowing.ts');
    const answers = withAnswer(this.#dictionary.answers(answer.length), answer);
    const steps = narrowing(answers, misses, this.language.alphabet);
    return steps.map(({ guess, after }) => ({ word: guess.word, left: after }));
  }

  next(): void {
    this.#answer = this.#chosen[this.#played++] ?? this.#draw();
    this.#used.push(this.#answer);
    this.#guesses = [];
  }

  guess(typed: string): ScoredGuess | Problem {
    const word = this.language.fold(normaliseGuess(typed));
    const problem =
      alreadyTried(word, this.#guesses) ??
      guessProblem(word, this.#guesses, {
        wordLength: this.wordLength,
        hardMode: this.#rules.hardMode,
        accepts: (tried) =>
          this.#chosen.includes(tried) || acceptsWord(tried, this.#dictionary, this.#rules.anyLetters),
      });
    if (problem) return problem;
    const guess = { word, marks: scoreGuess(word, this.#answer) };
    this.#guesses.push(guess);
    return guess;
  }

  #draw(): string {
    const { answer, startsOver } = drawAnswer(
      this.#dictionary.answers(this.#rules.wordLength),
      this.#used,
      this.#random,
    );
    if (startsOver) this.#used = [];
    return answer;
  }
}
