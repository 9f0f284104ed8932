import type { Ack, Problem } from '../../../shared/protocol/errors.ts';
import { lengthProblem } from '../../../shared/rules/guess.ts';
import type { ScoredGuess } from '../../../shared/rules/score.ts';
import { alreadyTried } from './already-tried.ts';
import { isRefusedForPause } from './pause.ts';

export interface Board {
  round: number;
  wordLength: number;
  maxGuesses: number;
  guesses: readonly ScoredGuess[];
  /** Whether the player may guess now. */
  isOpen: boolean;
  /** Keys do nothing, and what has been typed stays. */
  isPaused?: boolean;
}

export interface Typed {
  /** Entered, and not yet answered. */
  sent: readonly string[];
  draft: string;
}

/** What was typed, and on which board, for another `Typing` to go on from. */
export interface KeptTyping extends Typed {
  round: number;
  /** How many rows had been marked. */
  rows: number;
}

interface TypingOwner {
  board(): Board;
  submit(word: string): Promise<Ack>;
  onChange(): void;
  /** `word` is the refused guess when it could not be put back on the board to be corrected. */
  onRefusal(problem: Problem, word: string | null): void;
}

/** The rows a player has typed beyond those the server has marked. Typing never waits for the server. */
export class Typing {
  readonly #owner: TypingOwner;
  #round = 0;
  #sent: { word: string; erased: number }[] = [];
  #draft = '';
  /** Guesses that crossed with a pause, and what was typed after them. Each comes back in the row in its turn. */
  #returned: string[] = [];

  constructor(owner: TypingOwner) {
    this.#owner = owner;
  }

  get typed(): Typed {
    const { round, guesses, isOpen } = this.#owner.board();
    if (round !== this.#round || !isOpen) return { sent: [], draft: '' };
    // The marked row can arrive before the ack does: after a reconnect, `seat` comes first.
    const sent = this.#sent.map(({ word }) => word).filter((word) => !alreadyTried(word, guesses));
    return { sent, draft: this.#draft };
  }

  /** Null when there is nothing to keep. */
  get kept(): KeptTyping | null {
    const { round, guesses } = this.#owner.board();
    const { sent, draft } = this.typed;
    return sent.length > 0 || draft !== '' ? { round, rows: guesses.length, sent, draft } : null;
  }

  /** Sends the kept guesses that never arrived, and puts the draft back. */
  resume({ round, rows, sent, draft }: KeptTyping): void {
    const board = this.#freeBoard();
    if (board?.round !== round) return;
    const unsent = sent.filter((word) => !alreadyTried(word, board.guesses));
    // If the player has guessed elsewhere since, an old guess is only offered: it may waste a row by now.
    const hasMovedOn = board.guesses.slice(rows).some(({ word }) => !sent.includes(word));
    if (!hasMovedOn) for (const word of unsent) if (this.#freeBoard()) this.#send(word);
    this.#setDraft((hasMovedOn ? (unsent[0] ?? draft) : draft).slice(0, board.wordLength));
  }

  letter(letter: string): void {
    const board = this.#freeBoard();
    if (board && !board.isPaused && this.#draft.length < board.wordLength)
      this.#setDraft(this.#draft + letter);
  }

  backspace(): void {
    if (this.#owner.board().isPaused) return;
    const last = this.#sent.at(-1);
    // Someone who has seen their own typo starts to correct it before the refusal arrives.
    if (last && this.#draft === '') last.erased++;
    else if (this.#freeBoard()) this.#setDraft(this.#draft.slice(0, -1));
  }

  enter(): void {
    const board = this.#freeBoard();
    const word = this.#draft;
    // An empty row is the second of two quick Enters, which deserves no complaint.
    if (!board || board.isPaused || word === '') return;
    const problem =
      lengthProblem(word, board.wordLength) ?? alreadyTried(word, [...board.guesses, ...this.#sent]);
    if (problem) return this.#owner.onRefusal(problem, null);
    this.#send(word);
    this.#setDraft(this.#returned.shift() ?? '');
  }

  #send(word: string): void {
    const entry = { word, erased: 0 };
    this.#sent.push(entry);
    void this.#owner.submit(word).then((ack) => {
      if (!this.#sent.includes(entry)) return;
      this.#sent = this.#sent.filter((other) => other !== entry);
      const [next] = this.#sent;
      if (isRefusedForPause(ack)) return this.#putBack(word);

      // A refused word comes back to be corrected, unless the player has typed on: those letters are not lost.
      const comesBack = !ack.ok && !next && (this.#draft === '' || entry.erased > 0);
      const corrected = word.slice(0, Math.max(0, word.length - entry.erased)) + this.#draft;
      this.#setDraft(comesBack ? corrected.slice(0, word.length) : this.#draft);
      if (!ack.ok && ack.error.code !== 'not-racing')
        this.#owner.onRefusal(ack.error, comesBack ? null : word);
    });
  }

  #putBack(word: string): void {
    this.#returned.push(word);
    if (this.#sent.length > 0) return this.#owner.onChange();
    if (this.#draft !== '') this.#returned.push(this.#draft);
    this.#setDraft(this.#returned.shift() ?? '');
  }

  /** The board, if it has a row to type in. */
  #freeBoard(): Board | null {
    const board = this.#owner.board();
    if (board.round !== this.#round) {
      this.#round = board.round;
      this.#sent = [];
      this.#returned = [];
      this.#draft = '';
    }
    const isFull = board.guesses.length + this.typed.sent.length >= board.maxGuesses;
    return board.isOpen && !isFull ? board : null;
  }

  #setDraft(draft: string): void {
    this.#draft = draft;
    this.#owner.onChange();
  }
}
