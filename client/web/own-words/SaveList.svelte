<script lang="ts">
  import { LANGUAGE_CODES } from '../../../shared/languages/index.ts';
  import { cleanText } from '../../../shared/word-list/cells.ts';
  import { languageLabel } from '../../text/word-language.ts';
  import Dialog from '../dialogs/Dialog.svelte';
  import type { Draft } from './draft.svelte.ts';
  import { MAX_LIST_NAME, savedLists, saveList } from './stored-lists.ts';

  let { draft, onsaved, onclose }: { draft: Draft; onsaved: () => void; onclose: () => void } = $props();

  const id = $props.id();
  const taken = savedLists().map(({ name }) => name);

  let typed = $derived(draft.name);
  let language = $derived(draft.language);
  let error = $state('');
  const name = $derived(cleanText(typed));

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (!name) return void (error = 'Give the list a name.');
    if (saveList({ name, language, words: draft.reading.words }) === 'full')
      return void (error = 'This browser has no room for another list. Export and delete one first.');
    draft.name = name;
    if (language !== draft.language) draft.ownLanguage = language;
    onsaved();
  }
</script>

<Dialog title="Save this list" {onclose}>
  <form class="stack" {onsubmit}>
    <label class="label" for="{id}-name">Name of the list</label>
    <input
      id="{id}-name"
      class="field"
      dir="auto"
      placeholder="Week 3"
      autocomplete="off"
      maxlength={MAX_LIST_NAME}
      bind:value={typed}
      oninput={() => (error = '')}
    />
    <label class="label" for="{id}-language">Language of the list</label>
    <select id="{id}-language" class="field" bind:value={language}>
      {#each LANGUAGE_CODES as code (code)}<option value={code}>{languageLabel(code)}</option>{/each}
    </select>
    <p class="muted small" role="status">
      {taken.includes(name)
        ? 'This replaces the saved list of the same name.'
        : 'It is kept in this browser only. Export it from Saved lists to keep a copy.'}
    </p>
    {#if error}<p class="error" role="alert">{error}</p>{/if}
    <button class="button primary">Save</button>
  </form>
</Dialog>

<style>
  label {
    margin-bottom: calc(-1 * var(--space-2));
  }
</style>
