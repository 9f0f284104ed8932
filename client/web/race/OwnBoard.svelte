<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { isSolved } from '../../../shared/rules/score.ts';
  import type { Board, Typed } from '../../model/round/typing.ts';
  import Sentence from '../ui/Sentence.svelte';

  import { hidesLetters } from '../storage/preferences.svelte.ts';
  import { wordLanguage } from '../language/context.ts';
  import OwnRow from './OwnRow.svelte';

  interface Props {
    board: Board;
    typed: Typed;
    isShaking: boolean;
    /** The page is busy with a large field, so a row takes its marks without turning. */
    isCrowd: boolean;
    /** Why the last guess was refused. */
    refusal: string;
    /** The row being typed. */
    field?: HTMLElement;
    /** Under the last row, while no note is there. */
    children: Snippet;
  }

  let { board, typed, isShaking, isCrowd, refusal, field = $bindable(), children }: Props = $props();

  const language = wordLanguage();
  const mask = (letters: string) => (hidesLetters() ? '•'.repeat(letters.length) : letters);

  /** Rows that were there on loading do not cheer again. */
  const rowsAtFirst = untrack(() => board.guesses.length);
  const unmarked = $derived([...typed.sent, typed.draft]);
  const current = $derived(board.guesses.length + typed.sent.length);
  const hasTypedOn = $derived(typed.draft !== '');
  const lastRow = $derived(board.maxGuesses - 1);

  /** Most guesses are marked sooner than this, and a note would only flicker. */
  const SENDING_AFTER_MS = 300;

  let isSlow = $state(false);
  const isWaiting = $derived(typed.sent.length > 0);
  $effect(() => {
    if (!isWaiting) return;
    const timer = setTimeout(() => (isSlow = true), SENDING_AFTER_MS);
    return () => {
      clearTimeout(timer);
      isSlow = false;
    };
  });
</script>

<div class="board" style:--columns={board.wordLength} style:--rows={board.maxGuesses}>
  <ol aria-label="Your guesses">
    {#each { length: board.maxGuesses }, row (row)}
      {const guess = $derived(board.guesses[row])}
      {const letters = $derived(mask(guess?.word ?? unmarked[row - board.guesses.length] ?? ''))}
      <li
        aria-hidden={guess ? undefined : true}
        class={{
          current: board.isOpen && row === current,
          slow: isSlow && !guess && row < current,
          shakes: isShaking && row === current,
          cheers: guess && row >= rowsAtFirst && isSolved(guess.marks),
        }}
      >
        <OwnRow {letters} length={board.wordLength} {guess} isHurried={isCrowd || hasTypedOn} />
      </li>
    {/each}
  </ol>
  <!-- A screen reader passes letters through only in a text field. A real one would open the phone's own keyboard. -->
  <div
    bind:this={field}
    class="entry"
    role="textbox"
    tabindex="0"
    aria-label="Your guess: type {board.wordLength} letters, then Enter"
    aria-readonly={!board.isOpen}
    style:--row={Math.min(current, lastRow)}
  >
    <span class="sr-only" lang={language()} translate="no">{typed.draft}</span>
  </div>
  <div class={['foot', { taken: current >= lastRow && (refusal || isSlow) }]}>{@render children()}</div>
  {#if refusal && board.isOpen}
    <p class="note refusal" style:--row={Math.min(current, lastRow)}><Sentence text={refusal} /></p>
  {:else if isSlow}
    <p class="note" style:--row={typed.draft ? current : current - 1}>Sending…</p>
  {:else if hidesLetters() && board.isOpen && current === 0}
    <p class="note" style:--row={0}>Streamer mode hides your letters. The menu can show them.</p>
  {/if}
</div>

<style>
  /* As a length it is worked out once. As text, every tile would do that again for each of its sizes. */
  @property --own-tile {
    syntax: '<length>';
    inherits: true;
    initial-value: 0;
  }

  .board {
    /* With the gap below the board, this holds a note under the last row. */
    --foot: 1.25rem;
    --tile: var(--own-tile);
    --own-tile: min(
      4.25rem,
      100cqw / (var(--columns) * 1.1 - 0.1),
      (100cqh - var(--foot)) / (var(--rows) * 1.1 - 0.1)
    );
    position: relative;
    margin-bottom: var(--foot);
  }

  ol {
    display: flex;
    flex-direction: column;
    gap: calc(var(--tile) * 0.1);
  }

  .entry {
    position: absolute;
    inset: 0 0 auto;
    height: var(--tile);
    outline: none;
    translate: 0 calc(var(--row) * 110%);
    contain: size layout;
  }

  /* Under its row, where it hides no letter. */
  .note {
    position: absolute;
    top: calc((var(--row) * 1.1 + 1) * var(--tile) + 2px);
    left: 50%;
    z-index: 1;
    width: max-content;
    max-width: calc(100cqw + var(--space-4));
    padding: 0.1875rem var(--space-2);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-s);
    background: var(--surface);
    font-size: var(--text-s);
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
    pointer-events: none;
    translate: -50%;
  }

  .foot {
    position: absolute;
    inset: calc(100% + 3px) calc(50% - 50cqw) auto;
    height: calc(var(--foot) + 2px);
  }

  .taken {
    visibility: hidden;
  }

  .refusal {
    border-color: var(--ink);
    background: var(--ink);
    color: var(--page);
  }

  /* The row itself shows the focus. */
  .current {
    --edge: var(--line-strong);
  }

  .board:focus-within .current {
    --edge: var(--accent);
    --line-strong: var(--accent);
  }

  .slow {
    opacity: 0.7;
  }

  .shakes {
    animation: shake 380ms;
  }

  .cheers {
    animation: cheer 500ms 560ms var(--spring);
  }

  @keyframes shake {
    20%,
    60% {
      translate: -0.4rem;
    }
    40%,
    80% {
      translate: 0.4rem;
    }
  }

  @keyframes cheer {
    40% {
      scale: 1.1;
    }
  }
</style>
