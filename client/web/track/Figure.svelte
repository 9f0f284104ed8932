<script lang="ts">
  import { untrack } from 'svelte';
  import type { PlayerView } from '../../../shared/protocol/views.ts';
  import { hasSolved } from '../../model/standings.ts';
  import Avatar from '../ui/player/Avatar.svelte';
  import { isStopped } from './lanes.ts';

  // A racer's character in a lane, centred on its parent's corner.
  let { player, isClose }: { player: PlayerView; isClose: boolean } = $props();

  const rowsAtFirst = untrack(() => player.rows.length);
  const rows = $derived(player.rows.length);
  const hasMoved = $derived(rows > rowsAtFirst);
</script>

{#key rows}
  <div
    class={[
      'figure',
      {
        moved: hasMoved,
        close: isClose && !isStopped(player),
        solved: hasSolved(player),
        stopped: isStopped(player),
        fallen: isStopped(player) && player.status !== 'playing',
      },
    ]}
  >
    <Avatar {player} />
  </div>
{/key}

<style>
  .figure {
    --avatar-size: 0.9em;
    position: absolute;
    top: -0.45em;
    left: -0.45em;
    border-radius: 50%;
    box-shadow: 0 0 0 0.05em var(--track-ink);
  }

  .moved {
    animation: gallop 225ms 4 ease-in-out;
  }

  .stopped > :global(.avatar) {
    filter: grayscale(1) brightness(0.8);
  }

  .fallen {
    rotate: -70deg;
  }

  .figure::before {
    position: absolute;
    border-radius: 50%;
  }

  .close::before {
    inset: -0.12em;
    border: 0.06em solid var(--gold);
    box-shadow: 0 0 0.35em 0.08em var(--gold);
    content: '';
    animation: pulse 600ms 8 alternate ease-in-out;
  }

  /* A burst of confetti, in one element. */
  .solved.moved::before {
    inset: 0.37em;
    box-shadow:
      0 -0.9em var(--character-0),
      0.65em -0.65em var(--character-2),
      0.9em 0 var(--character-4),
      0.65em 0.65em var(--character-8),
      0 0.9em var(--character-5),
      -0.65em 0.65em var(--character-1),
      -0.9em 0 var(--character-7),
      -0.65em -0.65em var(--character-3);
    opacity: 0;
    content: '';
    animation: burst 900ms 450ms ease-out;
  }

  @keyframes gallop {
    50% {
      transform: translateY(-0.14em) rotate(-10deg);
    }
  }

  @keyframes pulse {
    to {
      opacity: 0.4;
      scale: 1.25;
    }
  }

  @keyframes burst {
    from {
      opacity: 1;
      scale: 0.4;
    }

    60% {
      opacity: 1;
    }

    to {
      scale: 1.6;
    }
  }
</style>
