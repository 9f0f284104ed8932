<script lang="ts">
  import type { RoomView } from '../../../shared/protocol/views.ts';
  import { newcomersOf } from '../../model/results.ts';
  import { isEliminationInPlay } from '../../model/standings.ts';
  import PlayerList from '../lobby/PlayerList.svelte';

  let { room, myId }: { room: RoomView; myId?: string } = $props();

  const newcomers = $derived(newcomersOf(room));
</script>

{#if newcomers.length > 0}
  <section class="card stack" aria-labelledby="newcomers">
    <h2 id="newcomers">
      {isEliminationInPlay(room) ? 'In from the next match' : 'In from the next round'}
    </h2>
    <PlayerList {room} players={newcomers} {myId} />
  </section>
{/if}
