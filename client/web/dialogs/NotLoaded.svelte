<script lang="ts">
  import Retry from '../ui/Retry.svelte';
  import Dialog from './Dialog.svelte';

  /** In place of a whole screen there is nothing to go back to, so closing it tries again. */
  let { onclose }: { onclose?: () => void } = $props();
</script>

<Dialog
  title="That did not load"
  text="Check your connection, then try again."
  isScreen={!onclose}
  onclose={onclose ?? (() => location.reload())}
>
  <Retry isPrimary />
</Dialog>
