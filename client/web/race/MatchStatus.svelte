<script lang="ts">
  import type { MatchView, PlayerView, RoomView } from '../../../shared/protocol/views.ts';
  import { matchPlaceText, shortRoundTitle } from '../../text/race/race.ts';

  let { room, match, me }: { room: RoomView; match: MatchView; me: PlayerView } = $props();

  const place = $derived(matchPlaceText(room, match, me));
</script>

<p>
  <span class="one-line">{shortRoundTitle(match)}</span>
  {#if place}<b class="one-line">{place}</b>{/if}
</p>

<style>
  p {
    display: grid;
    min-width: 0;
    padding-inline: var(--space-1);
    font-size: var(--text-xs);
    font-weight: 600;
    line-height: 1.2;
  }

  b {
    color: var(--accent);
    font-size: var(--text-s);
    font-weight: 800;
  }

  @container (max-width: 8rem) {
    p {
      padding-inline: 0;
    }

    b {
      font-size: inherit;
    }
  }

  @container (min-width: 9.5rem) {
    p {
      font-size: var(--text-s);
    }
  }

  @container (min-width: 24rem) {
    p {
      display: flex;
      gap: var(--space-2);
      align-items: center;
      margin-inline: var(--space-2);
      font-size: var(--text-m);
    }

    b {
      padding: 0.25em 0.7em;
      border-radius: var(--round);
      background: var(--accent-soft);
    }
  }
</style>
