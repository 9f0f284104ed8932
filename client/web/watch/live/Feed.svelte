<script lang="ts">
  import type { PlayerView } from '../../../../shared/protocol/views.ts';
  import { hasSolved } from '../../../model/standings.ts';
  import { raceTime } from '../../../text/numbers.ts';
  import Avatar from '../../ui/player/Avatar.svelte';
  import WholeName from '../racers/WholeName.svelte';

  let { racers }: { racers: PlayerView[] } = $props();

  const MAX_LINES = 8;

  const latest = $derived(
    racers
      .filter(hasSolved)
      .sort((one, other) => (other.timeMs ?? 0) - (one.timeMs ?? 0))
      .slice(0, MAX_LINES),
  );
</script>

<ol aria-label="Latest to solve">
  {#each latest as player (player.id)}
    <li>
      <Avatar {player} />
      <div>
        <WholeName {player} />
        <span class="muted">got it in {player.rows.length} · {raceTime(player.timeMs ?? 0)}</span>
      </div>
    </li>
  {:else}
    <li class="empty muted">Nobody has it yet</li>
  {/each}
</ol>

<style>
  ol {
    --line-height: 3em;
    --avatar-size: 2.1em;
    /* Whole lines only. */
    display: flex;
    flex-flow: column wrap;
    height: 100%;
    min-height: var(--feed-least, 0);
    overflow: hidden;
    contain: size;
  }

  li {
    display: flex;
    gap: 0.5em;
    align-items: center;
    width: 100%;
    height: var(--line-height);
    padding: 0 0.5em;
    border-radius: 0.7em;
    animation: arrive 400ms var(--spring);
    /* A new line moves the others without their being drawn again. */
    will-change: transform;
  }

  li:first-child {
    background: var(--accent-soft);
  }

  li.empty {
    justify-content: center;
    background: var(--sunken);
    animation: none;
  }

  div {
    display: grid;
    flex: 1;
  }

  span {
    font-size: 0.8em;
    line-height: 1.2;
  }

  @keyframes arrive {
    from {
      opacity: 0;
      scale: 0.85;
    }
  }
</style>
