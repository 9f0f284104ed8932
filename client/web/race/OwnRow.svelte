<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { ScoredGuess } from '../../../shared/rules/score.ts';
  import { describeGuess } from '../../text/race/guesses.ts';
  import Tile from '../board/Tile.svelte';

  interface Props {
    letters: string;
    length: number;
    guess: ScoredGuess | undefined;
    /** The player has typed on, so the marks show at once. */
    isHurried: boolean;
  }

  let { letters, length, guess, isHurried }: Props = $props();

  const WAVE_STEP_MS = 60;

  const isMarked = $derived(guess !== undefined);

  // Each tile starts to turn in a frame of its own. Starting them all in one takes long enough to hold up a key.
  // A row that was there on loading does not turn again.
  let turned = $state(untrack(() => (guess ? Infinity : 0)));
  $effect.pre(() => {
    if (!isMarked) return void (turned = 0);
    if (isHurried || prefersReducedMotion.current) turned = Infinity;
    if (turned >= length) return;
    const timer = setTimeout(() => turned++, turned === 0 ? 0 : WAVE_STEP_MS);
    return () => clearTimeout(timer);
  });
  const turns = $derived(turned !== Infinity);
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
    width: calc((var(--columns) * 1.1 - 0.1) * var(--tile));
    height: var(--tile);
    /* A letter then lays out its row, and not the page. */
    contain: size layout;
  }
</style>
