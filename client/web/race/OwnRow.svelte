<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { ScoredGuess } from '../../../shared/rules/score.ts';
  import { describeGuess } from '../../text/guesses.ts';
  import Tile from '../board/Tile.svelte';

  let { letters, length, guess }: { letters: string; length: number; guess: ScoredGuess | undefined } =
    $props();

  const WAVE_STEP_MS = 60;

  /** A row that was there on loading does not turn again. */
  const turns = untrack(() => !guess);
  const isMarked = $derived(guess !== undefined);

  // Each tile starts to turn in a frame of its own. Starting them all in one takes long enough to hold up a key.
  let turned = $state(turns ? 0 : Infinity);
  $effect(() => {
    if (!isMarked) return void (turned = 0);
    if (prefersReducedMotion.current) turned = Infinity;
    if (turned >= length) return;
    const timer = setTimeout(() => turned++, turned === 0 ? 0 : WAVE_STEP_MS);
    return () => clearTimeout(timer);
  });
</script>

<span role={guess && 'img'} translate="no" aria-label={guess && describeGuess(guess)}>
  {#each { length }, place (place)}
    {const mark = $derived(place < turned ? guess?.marks[place] : undefined)}
    <Tile letter={letters[place]} {mark} turnsFrom={mark && turns ? 'blank' : undefined} />
  {/each}
</span>

<style>
  span {
    display: flex;
    gap: calc(var(--tile) * 0.1);
  }
</style>
