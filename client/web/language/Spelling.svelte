<script lang="ts">
  import { inCapitals, notableSpelling } from '../../text/race/spelling.ts';
  import { wordLanguage } from './context.ts';

  /** `isHeld`: the word is still being revealed, so only a screen reader is told. */
  let {
    answer,
    spelling,
    isHeld = false,
  }: { answer: string; spelling?: string; isHeld?: boolean } = $props();

  const language = wordLanguage();
  const written = $derived(isHeld ? null : notableSpelling(answer, spelling));
</script>

<!-- The tiles have plain letters. A word that is written in the same way is not shown twice. -->
<b class={{ 'sr-only': !written }} lang={language()} translate="no">
  &nbsp;{written ?? inCapitals(spelling ?? answer)}
</b>

<style>
  b {
    color: var(--ink);
    font-size: 1.3em;
  }
</style>
