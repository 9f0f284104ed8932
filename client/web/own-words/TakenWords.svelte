<script lang="ts">
  import type { ListWord } from '../../../shared/word-list/read-list.ts';

  let { words }: { words: ListWord[] } = $props();

  const SHOWN_WORDS = 40;
</script>

<ul aria-label="Taken" translate="no">
  {#each words.slice(0, SHOWN_WORDS) as { word, clue } (word)}
    <li class={['tag accent', { 'one-line': clue }]}>
      {word}{#if clue}<span>: {clue}</span>{/if}
    </li>
  {/each}
</ul>
{#if words.length > SHOWN_WORDS}<p class="muted small">Edit shows all {words.length} words.</p>{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  li {
    max-width: 100%;
    font-size: var(--text-s);
  }

  span {
    font-weight: 400;
  }
</style>
