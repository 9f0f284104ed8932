<script lang="ts">
  import { untrack } from 'svelte';
  import { gridOf, SHAPES, STEP } from './board-shapes.ts';
  import BoardLetters from './BoardLetters.svelte';

  interface Props {
    /** Null for a row whose colours are hidden. */
    rows: readonly (string | null)[];
    /** The letters of the rows, for a viewer who may see them. */
    words?: readonly (string | undefined)[];
    wordLength: number;
    maxGuesses: number;
  }

  let { rows, words, wordLength, maxGuesses }: Props = $props();

  const rowsAtFirst = untrack(() => rows.length);
  const grid = $derived(gridOf(rows, wordLength, maxGuesses));

  function outline(mark: string, shape: string): string {
    const cells = grid.flatMap((marks, row) =>
      [...marks].map((one, place) => (one === mark ? `M${place * STEP} ${row * STEP}${shape}` : '')),
    );
    return cells.join('');
  }
</script>

<svg viewBox="0 0 {wordLength * STEP - 1} {maxGuesses * STEP - 1}" aria-hidden="true">
  {#each Object.entries(SHAPES) as [mark, shape] (mark)}
    <path data-mark={mark} d={outline(mark, shape)} />
  {/each}
  {#if words}<BoardLetters {rows} {words} step={STEP} />{/if}
  {#key rows.length}
    {#if rows.length > rowsAtFirst}
      <rect
        x="-0.7"
        y={(rows.length - 1) * STEP - 0.7}
        width={wordLength * STEP + 0.4}
        height={STEP + 0.4}
        rx="2.5"
      />
    {/if}
  {/key}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  path {
    fill: var(--fill, var(--sunken));
  }

  [data-mark='Y'] {
    stroke: var(--edge);
    stroke-width: 0.6;
  }

  [data-mark='B'],
  [data-mark='?'] {
    fill: var(--absent-dot);
  }

  /* A ring that fades from the newest row: seen from the corner of an eye, and it covers no mark. */
  rect {
    fill: none;
    stroke: var(--accent);
    stroke-width: 1.4;
    opacity: 0;
    animation: glow 1400ms ease-in;
  }

  @keyframes glow {
    from {
      opacity: 1;
    }
  }
</style>
