<script lang="ts">
  import { describeGuess } from '../../text/race/guesses.ts';
  import Tile from './Tile.svelte';

  interface Props {
    word: string;
    marks: string;
    turns?: boolean | 'colour';
    /** How far into the wave of turning tiles this row begins. */
    offset?: number;
    label?: string;
  }

  let { word, marks, turns = false, offset = 0, label }: Props = $props();

  const turnsFrom = $derived(turns === true ? 'blank' : turns || undefined);
</script>

<span class="word" role="img" translate="no" aria-label={label ?? describeGuess({ word, marks })}>
  {#each word, place (place)}
    <Tile letter={word[place]} mark={marks[place]} {turnsFrom} order={offset + place} />
  {/each}
</span>

<style>
  .word {
    display: flex;
    gap: calc(var(--tile) * 0.1);
  }
</style>
