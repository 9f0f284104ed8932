<script lang="ts">
  import { counted } from '../../text/numbers.ts';

  let { wordsLeft, onedit, onclear }: { wordsLeft: number; onedit: () => void; onclear: () => void } =
    $props();
</script>

{#if wordsLeft > 0}
  <p class="small" role="status">
    {counted(wordsLeft, 'word')} of your own left to play. After that the game picks.
  </p>
{/if}
<div>
  <button class="button" onclick={onedit}>{wordsLeft > 0 ? 'Replace words' : 'Use your own words'}</button>
  {#if wordsLeft > 0}<button class="button" onclick={onclear}>Clear words</button>{/if}
</div>

<style>
  div {
    display: flex;
    gap: var(--space-2);
  }

  .button {
    flex: 1;
    padding: 0;
  }
</style>
