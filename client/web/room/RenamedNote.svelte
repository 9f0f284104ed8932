<script lang="ts">
  import type { RoomView } from '../../../shared/protocol/views.ts';
  import type { Session } from '../session/session.svelte.ts';
  import Avatar from '../ui/player/Avatar.svelte';

  let { session, room }: { session: Session; room: RoomView } = $props();
</script>

{#if room.settings.privateNames && session.me}
  <div class="small">
    <Avatar player={session.me} />
    {#if session.isHost}
      <p>Here you are <b translate="no">{session.me.name}</b>. Real names are in the host tools.</p>
    {:else}
      <p>Here you are <b translate="no">{session.me.name}</b>. Only the host can read your real name.</p>
    {/if}
  </div>
{:else if session.wasRenamed && room.settings.generatedNames}
  <p class="small">This room uses generated names. You are <b translate="no">{session.me?.name}</b>.</p>
{/if}

<style>
  div {
    --avatar-size: calc(2.75 * var(--unit));
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
    text-align: start;
  }
</style>
