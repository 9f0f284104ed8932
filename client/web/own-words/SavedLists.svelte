<script lang="ts">
  import type { Snippet } from 'svelte';
  import { exportList } from '../../../shared/word-list/export.ts';
  import { listSummaryText } from '../../text/host/word-list.ts';
  import Confirm from '../dialogs/Confirm.svelte';
  import { downloadCsv } from '../share/download-csv.ts';
  import type { StoredList } from '../storage/shapes.ts';
  import { deleteList, savedLists } from './stored-lists.ts';

  /** `actions` are the buttons that do something with a list's words. */
  let { actions }: { actions: Snippet<[StoredList]> } = $props();

  const id = $props.id();

  let lists = $state.raw(savedLists());
  let doomed = $state<string | null>(null);

  export function refresh() {
    lists = savedLists();
  }

  const download = ({ name, language, words }: StoredList) => downloadCsv(name, exportList(words, language));

  function remove() {
    if (doomed !== null) deleteList(doomed);
    refresh();
  }
</script>

{#each lists as list, index (list.name)}
  <details name={id} open={index === 0}>
    <summary>
      <b><bdi translate="no">{list.name}</bdi></b>
      <span class="muted small">{listSummaryText(list.words.length, list.language)}</span>
    </summary>
    <div role="group" aria-label={list.name}>
      {@render actions(list)}
      <button class="button" onclick={() => download(list)}>Export</button>
      <button class="button danger" onclick={() => (doomed = list.name)}>Delete</button>
    </div>
  </details>
{:else}
  <p class="muted">This browser has no saved lists.</p>
{/each}
{#if doomed !== null}
  <Confirm
    title="Delete this list?"
    text="“{doomed}” will be gone from this browser. Rooms and leagues that use it keep their words."
    action="Delete list"
    onconfirm={remove}
    onclose={() => (doomed = null)}
  />
{/if}

<style>
  details {
    border: 1px solid var(--line);
    border-radius: var(--radius-m);
  }

  summary {
    padding: var(--space-3);
    overflow-wrap: anywhere;
    cursor: pointer;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    padding: 0 var(--space-3) var(--space-3);
  }

  div > :global(.button) {
    flex: 1 0 auto;
    padding-inline: var(--space-2);
  }
</style>
