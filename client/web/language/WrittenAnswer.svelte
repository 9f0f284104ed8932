<script lang="ts">
  import { notableSpelling } from '../../text/race/spelling.ts';
  import { wordLanguage } from './context.ts';

  let { answer, spelling }: { answer: string; spelling: string } = $props();

  const language = wordLanguage();
  const written = $derived(notableSpelling(answer, spelling));
</script>

{#if written}<p lang={language()} translate="no">{written}</p>{/if}

<style>
  p {
    font-size: var(--text-l);
    font-weight: 700;
    text-align: center;
  }
</style>
