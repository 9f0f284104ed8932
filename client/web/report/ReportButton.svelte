<script lang="ts">
  import type { RoomView } from '../../../shared/protocol/views.ts';
  import OnDemand from '../dialogs/OnDemand.svelte';
  import type { Session } from '../session/session.svelte.ts';

  let { session, room }: { session: Session; room: RoomView } = $props();

  let isOpen = $state(false);
  const close = () => (isOpen = false);
</script>

<button class="button" onclick={() => (isOpen = true)}>Class report</button>
{#if isOpen}
  <OnDemand script={import('./RoomReport.svelte')} onclose={close}>
    {#snippet children({ default: RoomReport })}<RoomReport {session} {room} onclose={close} />{/snippet}
  </OnDemand>
{/if}
