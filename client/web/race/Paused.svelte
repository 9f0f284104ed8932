<script lang="ts">
  import { Pause } from 'lucide';
  import type { RoomView } from '../../../shared/protocol/views.ts';
  import { canResume } from '../../model/round/pause.ts';
  import { takeFocus } from '../navigation/take-focus.ts';
  import type { Session } from '../session/session.svelte.ts';
  import Icon from '../ui/Icon.svelte';

  // It stands in for the round's own `main`, which is made inert.
  let { session, room }: { session: Session; room: RoomView } = $props();

  const myId = $derived(session.state.seat?.playerId);
</script>

<main class="paused">
  <Icon of={Pause} size="3em" />
  <h1 tabindex="-1" {@attach takeFocus}>Paused</h1>
  <p class="muted">The clock has stopped, and the boards are covered.</p>
  {#if canResume(room, myId)}
    {#if myId === room.standInId}<p class="muted">The host is away, so you can resume.</p>{/if}
    <button class="button primary" onclick={() => session.connection.setPaused(false)}>Resume</button>
  {/if}
</main>

<style>
  /* Taken out of the layout, its tiles would turn again and its "Go!" would show again afterwards. */
  :global(main[inert]) {
    visibility: hidden;
    opacity: 0;
  }

  .paused {
    position: fixed;
    inset: var(--bar-height) 0 0;
    display: flex;
    flex-direction: column;
    gap: 0.7em;
    align-items: center;
    justify-content: center;
    padding: 0 var(--space-4) 8vh;
    font-size: var(--em, 1rem);
    text-align: center;
    pointer-events: none;
  }

  h1 {
    font-size: 2.5em;
  }

  button {
    pointer-events: auto;
  }
</style>
