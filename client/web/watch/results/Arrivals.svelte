<script lang="ts">
  import type { RoomView } from '../../../../shared/protocol/views.ts';
  import { newcomersOf } from '../../../model/results.ts';
  import { plural } from '../../../text/numbers.ts';
  import Avatar from '../../ui/player/Avatar.svelte';
  import WholeName from '../racers/WholeName.svelte';

  /** Those who have joined since the round began are in no table yet. The latest sees that they are in. */
  let { room }: { room: RoomView } = $props();

  const newcomers = $derived(newcomersOf(room));
  const latest = $derived(newcomers.at(-1));
</script>

{#if latest}
  <p>
    <span class="muted">
      {plural(newcomers.length, 'Joined:', `${newcomers.length} joined:`)}
    </span>
    <Avatar player={latest} />
    <WholeName player={latest} />
  </p>
{/if}

<style>
  p {
    --avatar-size: 1.8em;
    display: flex;
    flex: 1 1 14em;
    gap: 0.4em;
    align-items: center;
    padding-inline-start: 1em;
  }

  span {
    flex: none;
  }
</style>
