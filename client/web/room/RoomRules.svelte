<script lang="ts">
  import { Lock, SlidersHorizontal } from 'lucide';
  import type { RoomView } from '../../../shared/protocol/views.ts';
  import { offersOf } from '../../model/kinds.ts';
  import { ruleList } from '../../text/room/match.ts';
  import Icon from '../ui/Icon.svelte';
  import OnDemand from '../dialogs/OnDemand.svelte';
  import type { Session } from '../session/session.svelte.ts';
  import BackToLeague from '../league/BackToLeague.svelte';
  import { savedSeat } from '../storage/seats.ts';
  import RuleList from './RuleList.svelte';

  let { session, room }: { session: Session; room: RoomView } = $props();

  let isOpen = $state(false);
  const rules = $derived(ruleList(room));
  const league = $derived(session.state.seat && savedSeat(session.state.seat.code)?.league);
  const close = () => (isOpen = false);
</script>

<div class="rules">
  <p class="muted small" aria-live="polite">
    {#if room.round > 0}<strong>Next race:</strong>{/if}
    <RuleList {rules} />
    {#if room.isLocked}<span class="tag"><Icon of={Lock} size={11} /> locked</span>{/if}
  </p>
  {#if session.isHost && (offersOf(room).hasSettings || room.round > 0)}
    <button class="small" onclick={() => (isOpen = true)}>
      <Icon of={SlidersHorizontal} size={16} />Room settings
    </button>
  {/if}
  {#if league}<BackToLeague code={league} />{/if}
</div>

{#if isOpen && session.isHost}
  <OnDemand script={import('../host/dialogs.ts')} onclose={close}>
    {#snippet children({ RoomSettings })}
      <RoomSettings {session} {room} onclose={close} />
    {/snippet}
  </OnDemand>
{/if}

<style>
  .rules {
    display: grid;
    justify-items: center;
    text-align: center;
    text-wrap: balance;
  }

  button {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    min-height: 2.25rem;
    padding: 0 var(--space-3);
    border-radius: var(--round);
    color: var(--accent);
    font-weight: 600;
  }

  button:hover {
    background: var(--accent-soft);
  }
</style>
