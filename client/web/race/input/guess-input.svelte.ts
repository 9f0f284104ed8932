import { flushSync } from 'svelte';
import { ownBoard } from '../../../model/round/own-board.ts';
import { Typing, type Typed } from '../../../model/round/typing.ts';
import { problemText } from '../../../text/problems.ts';
import { verbatim } from '../../../text/verbatim.ts';
import { announce } from '../../feedback/announcer.svelte.ts';
import { cue } from '../../feedback/cues.ts';
import { makeWayForKey } from '../../pacing/turns.ts';
import type { Session } from '../../session/session.svelte.ts';
import { hidesLetters } from '../../storage/preferences.svelte.ts';
import { keepTyping, keptTyping } from './kept-typing.ts';
import { PhysicalKeys } from './physical-keys.ts';

/** Takes a player's keys, real or on screen, and holds what the board shows of them. */
export class GuessInput {
  /** The row being typed. */
  field = $state<HTMLElement>();
  keyboard = $state<HTMLElement>();
  /** Why the last guess was refused. */
  refusal = $state('');
  isShaking = $state(false);
  /** A refusal is cleared by the next key. One that names a word no longer on the board stays until the next guess. */
  #refusalNamesWord = false;
  #edits = $state(0);
  readonly #session: Session;
  readonly #playerId: string;
  readonly #typing: Typing;
  readonly #physicalKeys = new PhysicalKeys();

  constructor(session: Session, playerId: string) {
    this.#session = session;
    this.#playerId = playerId;
    this.#typing = new Typing({
      board: () => ownBoard(session.connection.state),
      submit: (word) => session.guess(word),
      onChange: () => {
        this.#edits++;
        // Leaving the page fails the guesses that still wait, and they are the ones to keep.
        if (session.connection.state.status !== 'closed') keepTyping(playerId, this.#typing.kept);
      },
      onRefusal: (problem, word) => {
        if (!hidesLetters()) return this.#refuse(problemText(problem), word);
        // The word, and the clue that it ignores, would give the streamer's letters away.
        this.#refuse(problem.code === 'hard-mode' ? 'Use every clue so far' : problemText(problem), null);
      },
    });
  }

  /** It also changes with the board, which it does not watch. */
  get typed(): Typed {
    void this.#edits;
    return this.#typing.typed;
  }

  /** Goes on from what was typed before a reload. */
  resume(): void {
    const kept = keptTyping(this.#playerId);
    if (kept) this.#typing.resume(kept);
  }

  focus(): void {
    // Focusing works out the page's style first, even for an element that has the focus.
    if (document.activeElement !== this.field) this.field?.focus({ preventScroll: true });
  }

  readonly tap = (key: string): void => {
    cue('key');
    // After a dialog the focus is back on its button, where the real Enter would open it again.
    if (!this.keyboard?.contains(document.activeElement)) this.focus();
    this.#press(key);
  };

  readonly onKeyDown = (event: KeyboardEvent): void =>
    this.#pressAll(event, this.#physicalKeys.read(event, this.#session.language, this.typed.draft !== ''));

  readonly onCompositionEnd = (event: CompositionEvent): void =>
    this.#pressAll(event, this.#physicalKeys.readComposed(event, this.#session.language));

  readonly noteUse = (event: Event): void => this.#physicalKeys.noteUse(event, this.keyboard);

  #pressAll(event: Event, keys: string[]): void {
    if (keys.length === 0 || this.#session.state.room?.isPaused) return;
    event.preventDefault();
    this.focus();
    for (const key of keys) this.#press(key);
  }

  #press(key: string): void {
    makeWayForKey(key);
    this.isShaking = false;
    if (key === 'Enter' || !this.#refusalNamesWord) this.refusal = '';
    if (key === 'Enter') this.#typing.enter();
    else if (key === 'Backspace') this.#typing.backspace();
    else this.#typing.letter(key);
  }

  #refuse(reason: string, word: string | null): void {
    // The class has to leave the page for a moment, or a second refusal would not shake.
    flushSync(() => (this.isShaking = false));
    void this.field?.offsetWidth;
    this.isShaking = true;
    this.refusal = word ? `${verbatim(word.toUpperCase())}: ${reason}` : reason;
    this.#refusalNamesWord = word !== null;
    announce(this.refusal);
    cue('refused');
  }
}
