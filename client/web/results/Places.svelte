<script lang="ts">
  import type { RoomView } from '../../../shared/protocol/views.ts';
  import { offersOf } from '../../model/kinds.ts';
  import { byStanding, hasSolved, racersOf } from '../../model/standings.ts';
  import { counted } from '../../text/numbers.ts';
  import { outcomeText } from '../../text/room/players.ts';
  import Word from '../board/Word.svelte';
  import Avatar from '../ui/player/Avatar.svelte';
  import Name from '../ui/player/Name.svelte';
  import PlaceBadge from '../ui/player/PlaceBadge.svelte';

  /** Without `isRanked` there are no places or points, and the player's own board comes first. */
  let { room, myId, isRanked = true }: { room: RoomView; myId?: string; isRanked?: boolean } = $props();

  const SHOWN_AT_FIRST = 12;
  let showsAll = $state(false);

  const racers = $derived.by(() => {
    const ranked = byStanding(racersOf(room));
    return isRanked ? ranked : ranked.toSorted((a, b) => Number(b.id === myId) - Number(a.id === myId));
  });
  const shown = $derived(racers.filter(({ id }, index) => showsAll || index < SHOWN_AT_FIRST || id === myId));
</script>

<section class="stack" aria-label={isRanked ? 'Places' : 'Boards'}>
  <ol class={{ few: isRanked && racers.length <= 3, long: room.wordLength > 8 }}>
    {#each shown as player (player.id)}
      <li class={['card', { mine: player.id === myId }]}>
        <div class="who">
          <div class="name">
            <Avatar {player} />
            <Name name={player.name} bot={player.bot} />
          </div>
          <p class="muted small">{outcomeText(player, room.maxGuesses)}</p>
          <p class="tags">
            {#if isRanked && hasSolved(player)}<PlaceBadge place={player.place} />{/if}
            {#if isRanked && offersOf(room).hasPoints && player.points > 0}<span class="tag">
                +{counted(player.points, 'point')}
              </span>{/if}
            {#if player.status === 'out'}<span class="tag out">out</span>{/if}
            {#if player.id === myId}<span class="tag accent">you</span>{/if}
          </p>
        </div>
        <div class="rows" style:--letters={room.wordLength}>
          {#each player.rows as marks, row (row)}
            <Word word={player.words?.[row] ?? ''} marks={marks ?? ''} turns="colour" offset={row * 2} />
          {/each}
        </div>
      </li>
    {/each}
  </ol>
  {#if shown.length < racers.length}
    <button class="button" onclick={() => (showsAll = true)}>Show all {racers.length} boards</button>
  {/if}
</section>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: var(--space-2);
  }

  li {
    --largest-tile: clamp(1.125rem, 5.6vw, 1.5rem);
    display: flex;
    gap: var(--space-2);
    align-items: start;
    justify-content: space-between;
    padding: var(--space-3);
  }

  @media (min-width: 56rem) and (min-height: 36rem) {
    .few {
      grid-template-columns: minmax(0, 1fr);
      font-size: var(--text-l);
    }

    .few li {
      --largest-tile: 2rem;
      padding: var(--space-4);
    }
  }

  .mine {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
  }

  .who {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }

  .name,
  .tags {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    font-weight: 600;
  }

  .tags {
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  .out {
    color: var(--danger);
  }

  .rows {
    --tile: min(var(--largest-tile), max(var(--largest-tile) * 6.2, 9.5 * var(--unit)) / var(--letters));
    display: grid;
    flex: none;
    gap: calc(var(--tile) * 0.1);
  }

  /* Beside a long word, neither the name nor the letters could be read. */
  .long li {
    flex-direction: column;
    align-items: stretch;
    justify-content: start;
  }

  .long .rows {
    --tile: min(var(--largest-tile), 15 * var(--unit) / var(--letters));
  }

  /* A phone with enlarged text. */
  @media (max-width: 19rem) {
    li {
      flex-direction: column;
      align-items: stretch;
    }
  }
</style>
