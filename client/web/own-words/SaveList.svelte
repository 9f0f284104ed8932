<script lang="ts">
  import { cleanText } from '../../../shared/word-list/cells.ts';
  import Dialog from '../dialogs/Dialog.svelte';
  import type { Draft } from './draft.svelte.ts';
  import { MAX_LIST_NAME, savedLists, saveList } from './stored-lists.ts';

  let { draft, onsaved, onclose }: { draft: Draft; onsaved: () => void; onclose: () => void } = $props();

  const id = $props.id();
  const taken = savedLists().map(({ name }) => name);

  let typed = $derived(draft.name);
  let error = $state('');
  const name = $derived(cleanText(typed));

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (!name) return void (error = 'Give the list a name.');
    if (saveList({ name, language: draft.language, words: draft.reading.words }) === 'full')
      return void (error = 'This browser has no room for another list. Export and delete one first.');
    draft.name = name;
    onsaved();
  }
</script>

<Dialog title="Save this list" {onclose}>
  <form class="stack" {onsubmit}>
    <label class="label" for={id}>Name of the list</label>
    <input
      {id}
      class="field"
      dir="auto"
      placeholder="Week 3"
      autocomplete="off"
      maxlength={MAX_LIST_NAME}
      bind:value={typed}
      oninput={() => (error = '')}
    />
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
