<script lang="ts">
  import { untrack } from 'svelte';
  import type { ReplayPlayer } from '../../../shared/protocol/replay.ts';
  import { raceTime } from '../../text/numbers.ts';
  import Tile from '../board/Tile.svelte';
  import Word from '../board/Word.svelte';
  import Avatar from '../ui/player/Avatar.svelte';
  import Name from '../ui/player/Name.svelte';
  import PlaceBadge from '../ui/player/PlaceBadge.svelte';

  interface Props {
    player: ReplayPlayer;
    /** How many of the player's guesses have been made by now. */
    made: number;
    hasGivenUp: boolean;
    /** The replay has reached the round's end. */
    isOver: boolean;
    rows: number;
    wordLength: number;
    isPlaying: boolean;
  }

  let { player, made, hasGivenUp, isOver, rows, wordLength, isPlaying }: Props = $props();

  const last = $derived(player.guesses[made - 1]);
  const hasSolved = $derived(player.place !== null && made === player.guesses.length);
</script>

<li class={['card', { solved: hasSolved }]}>
  <div class="name"><Avatar {player} /><Name name={player.name} bot={player.bot} /></div>
  <div class="rows">
    {#each { length: rows }, row (row)}
      {const guess = $derived(row < made ? player.guesses[row] : undefined)}
      {#if guess}
        <!-- Only a row that arrives while playing turns: scrubbing shows the state at once. -->
        <Word word={guess.word} marks={guess.marks} turns={untrack(() => isPlaying)} />
      {:else}
        <span class="empty" aria-hidden="true">
          {#each { length: wordLength }, place (place)}<Tile />{/each}
        </span>
      {/if}
    {/each}
  </div>
  <div class="status muted small">
    {#if hasGivenUp}
      {player.gaveUpMs === null ? 'Gave up' : `Gave up at ${raceTime(player.gaveUpMs)}`}
    {:else if isOver && !hasSolved}
      Not solved
    {:else}
      {#if hasSolved}<PlaceBadge place={player.place} />{/if}{last ? raceTime(last.timeMs) : ''}
    {/if}
  </div>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    padding: var(--space-2);
    border-radius: var(--radius-m);
    container-type: inline-size;
  }

  .solved {
    border-color: var(--right);
    box-shadow: inset 0 0 0 1px var(--right);
  }

  .name,
  .status {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    justify-content: center;
    height: 1.5rem;
  }

  .name {
    --avatar-size: 1.5rem;
    font-size: var(--text-s);
    font-weight: 600;
  }

  .rows {
    --tile: min(2.25rem, 100cqw / (var(--letters) * 1.1 - 0.1));
    display: grid;
    gap: calc(var(--tile) * 0.1);
    justify-content: center;
  }

  .empty {
    display: flex;
    gap: inherit;
  }
</style>
