<script lang="ts">
  import { LANGUAGE_CODES, type LanguageCode } from '../../../shared/languages/index.ts';
  import { languageLabel } from '../../text/room/word-language.ts';
  import Dialog from '../dialogs/Dialog.svelte';

  let { current, onchoose }: { current: LanguageCode; onchoose: (code: LanguageCode) => void } = $props();

  let isOpen = $state(false);

  function choose(code: LanguageCode) {
    isOpen = false;
    if (code !== current) onchoose(code);
  }
</script>

<button class="other small" onclick={() => (isOpen = true)}>Race in another language</button>

{#if isOpen}
  <Dialog title="Language of the words" onclose={() => (isOpen = false)}>
    <p class="muted">It holds for the daily race and Play now. Each language has its own word and streak.</p>
    {#each LANGUAGE_CODES as code (code)}
      <button
        class={['button', { primary: code === current }]}
        aria-current={code === current}
        onclick={() => choose(code)}
      >
        {languageLabel(code)}
      </button>
    {/each}
  </Dialog>
{/if}

<style>
  .other {
    align-self: center;
    justify-self: center;
    min-height: 2.75rem;
    color: var(--muted);
    text-decoration: underline;
  }
</style>
