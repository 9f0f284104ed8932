<script lang="ts">
  import { wordLanguage } from './context.ts';

  /** With `word`, for where the answer is not just above. */
  let { text, word }: { text: string | null | undefined; word?: string | null } = $props();

  const language = wordLanguage();
</script>

{#if text}<p class="definition" lang={language()}>
    {#if word}<b translate="no">{word}</b>{/if}{text}
  </p>{/if}

<style>
  p {
    overflow-wrap: anywhere;
    font-size: var(--definition-size, var(--text-s));
    line-height: 1.25;
    text-align: var(--definition-align, center);
    text-wrap: balance;
  }

  b {
    margin-inline-end: 0.5em;
    text-transform: uppercase;
  }
</style>
