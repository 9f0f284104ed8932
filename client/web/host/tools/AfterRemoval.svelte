<script lang="ts">
  import { HOST_QUESTIONS } from '../../../text/host/questions.ts';
  import Dialog from '../../dialogs/Dialog.svelte';

  interface Props {
    name: string;
    isLocked: boolean;
    onundo: () => void;
    onlock: () => void;
    onclose: () => void;
  }

  let { name, isLocked, onundo, onlock, onclose }: Props = $props();

  const lock = HOST_QUESTIONS.lock();

  function choose(action: () => void) {
    action();
    onclose();
  }
</script>

<Dialog title={isLocked ? 'Player removed' : lock.title} {onclose}>
  <div class="undo">
    <p><bdi translate="no">{name}</bdi> was removed.</p>
    <button class="button" onclick={() => choose(onundo)}>Undo</button>
  </div>
  {#if isLocked}
    <button class="button" onclick={onclose}>Done</button>
  {:else}
    <p class="muted">{lock.text}</p>
    <div class="choices">
      <button class="button" onclick={onclose}>{lock.cancel}</button>
      <button class="button danger" onclick={() => choose(onlock)}>{lock.action}</button>
    </div>
  {/if}
</Dialog>

<style>
  .undo {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: space-between;
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
    border-radius: var(--radius-m);
    background: var(--sunken);
    overflow-wrap: anywhere;
  }

  .undo .button {
    flex: none;
  }

  bdi {
    font-weight: 600;
  }

  .choices {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
</style>
