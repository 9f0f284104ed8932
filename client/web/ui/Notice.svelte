<script lang="ts">
  import type { Snippet } from 'svelte';
  import Word from '../board/Word.svelte';
  import TopBar from '../menu/TopBar.svelte';
  import { takeFocus } from '../navigation/take-focus.ts';

  interface Props {
    /** Spelt in tiles above the title. */
    word: string;
    marks: string;
    title: string;
    text: string;
    children?: Snippet;
  }

  let { word, marks, title, text, children }: Props = $props();

  const id = $props.id();
</script>

<svelte:head><title>{title} · Wordrace</title></svelte:head>

<TopBar />
<main class="stack">
  <div class="word" aria-hidden="true"><Word {word} marks={marks.padEnd(word.length, marks)} turns /></div>
  <h1 tabindex="-1" aria-describedby={id} {@attach takeFocus}>{title}</h1>
  <p {id} class="muted">{text}</p>
  {@render children?.()}
</main>

<style>
  main {
    --tile: var(--target);
    gap: var(--space-4);
    align-content: center;
    max-width: 24rem;
    margin: 0 auto;
    padding: 0 var(--space-4) 10vh;
    text-align: center;
  }

  .word {
    justify-self: center;
  }
</style>
