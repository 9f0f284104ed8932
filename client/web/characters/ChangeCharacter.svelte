<script lang="ts">
  import { Pencil } from 'lucide';
  import OnDemand from '../dialogs/OnDemand.svelte';
  import type { Session } from '../session/session.svelte.ts';
  import Avatar from '../ui/player/Avatar.svelte';
  import Icon from '../ui/Icon.svelte';

  /** Without a label, the button is the character itself. */
  let { session, hasLabel = false }: { session: Session; hasLabel?: boolean } = $props();

  const me = $derived(session.me);

  let isOpen = $state(false);
  const close = () => (isOpen = false);
</script>

{#if me}
  {#if hasLabel}
    <button class="button labelled" onclick={() => (isOpen = true)}>
      <Avatar player={me} />Change character
    </button>
  {:else}
    <button
      class="own"
      aria-label="Change character"
      title="Change character"
      onclick={() => (isOpen = true)}
    >
      <Avatar player={me} /><span><Icon of={Pencil} size={10} /></span>
    </button>
  {/if}
  {#if isOpen}
    <OnDemand script={import('./CharacterPicker.svelte')} onclose={close}>
      {#snippet children({ default: CharacterPicker })}<CharacterPicker
          {session}
          {me}
          onclose={close}
        />{/snippet}
    </OnDemand>
  {/if}
{/if}

<style>
  .labelled {
    --avatar-size: calc(1.5 * var(--unit));
  }

  /* The padding makes a target for a thumb, and takes no room. */
  .own {
    position: relative;
    flex: none;
    margin: calc(-1 * var(--space-1));
    padding: var(--space-1);
    border-radius: 50%;
  }

  span {
    position: absolute;
    bottom: -1px;
    left: -2px;
    display: flex;
    padding: 2px;
    border: 2px solid var(--surface);
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
