<script lang="ts">
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    text: string;
    action: string;
    cancel?: string;
    onconfirm: () => void;
    onclose: () => void;
  }

  let { title, text, action, cancel = 'Cancel', onconfirm, onclose }: Props = $props();

  function confirm() {
    onconfirm();
    onclose();
  }
</script>

<Dialog {title} {text} {onclose}>
  <div class="choices">
    <button class="button" onclick={onclose}>{cancel}</button>
    <button class="button danger" onclick={confirm}>{action}</button>
  </div>
</Dialog>

<style>
  .choices {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-3);
  }
</style>
