<script lang="ts">
  import type { RoomView } from '../../../shared/protocol/views.ts';
  import { canStart, starterOf } from '../../model/standings.ts';
  import SitBackIn from '../lobby/SitBackIn.svelte';
  import type { Session } from '../session/session.svelte.ts';

  let { session, room }: { session: Session; room: RoomView } = $props();

  const starter = $derived(starterOf(room));
  const myId = $derived(session.state.seat?.playerId);
  const note = $derived(
    session.startError || (myId === room.standInId ? 'The host is away, so you can start.' : ''),
  );
</script>

<SitBackIn {session} />
{#if canStart(room, myId)}
  <button class="button primary" aria-busy={session.pending === 'start'} onclick={() => session.start()}>
    {room.round === 0 ? 'Start race' : 'Race again'}
  </button>
  {#if note}<p class="note muted" role="status">{note}</p>{/if}
{:else}
  <p class="muted">
    {#if starter?.presence === 'here'}
      Waiting for <bdi translate="no">{starter.name}</bdi> to start
    {:else if starter && session.state.seat}
      The host is away. In a moment someone here can start.
    {:else}
      Waiting for the host
    {/if}
  </p>
{/if}

<style>
  button,
  p {
    flex: 1;
  }

  p {
    flex-basis: 8rem;
    align-self: center;
    min-width: 0;
    font-size: var(--text-s);
    overflow-wrap: anywhere;
    text-align: center;
  }

  .note {
    flex-basis: 100%;
    order: -1;
  }

  bdi {
    color: var(--ink);
    font-weight: 600;
  }
</style>
