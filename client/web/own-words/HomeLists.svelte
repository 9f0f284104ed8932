<script lang="ts">
  import { toHostWord } from '../../../shared/word-list/read-list.ts';
  import { createRoom } from '../../api/create-room.ts';
  import Dialog from '../dialogs/Dialog.svelte';
  import { roundsFor } from '../host/ranges.ts';
  import { presetRules } from '../host/settings/presets.ts';
  import { NewRoom } from '../join/new-room.svelte.ts';
  import NewLeagueDialog from '../league/NewLeagueDialog.svelte';
  import { BASE_URL } from '../navigation/paths.ts';
  import type { StoredList } from '../storage/shapes.ts';
  import { USUAL_LANGUAGE } from '../language/usual.ts';
  import FileButton from './FileButton.svelte';
  import OwnWords from './OwnWords.svelte';
  import SavedLists from './SavedLists.svelte';
  import { sourceOf, type DraftSource } from './draft.svelte.ts';
  import { loadDraft, savedLists } from './stored-lists.ts';

  let { onclose }: { onclose: () => void } = $props();

  const room = new NewRoom();

  let lists: { refresh: () => void };
  let homework = $state.raw<StoredList | null>(null);
  let editing = $state.raw<{ from?: DraftSource } | null>(null);
  let error = $state('');

  const settingsOf = ({ words, language }: StoredList) => ({ words: words.map(toHostWord), language });

  function startRoom(list: StoredList) {
    const settings = { ...settingsOf(list), rounds: roundsFor(list.words.length) };
    error = '';
    void room.open((token, password) => createRoom(BASE_URL, { token, password, settings }));
  }

  function edit(from?: DraftSource) {
    error = '';
    editing = { from };
  }

  /** A new list carries on from one that was typed and never saved. */
  const isDraftSaved = () => savedLists().some(({ name }) => name === loadDraft().name);

  function stopEditing() {
    editing = null;
    lists.refresh();
  }
</script>

<Dialog title="Saved lists" {onclose}>
  <SavedLists bind:this={lists}>
    {#snippet actions(list)}
      <button class="button" aria-busy={room.isBusy} onclick={() => startRoom(list)}>Start a room</button>
      <button class="button" onclick={() => (homework = list)}>Set as homework</button>
      <button class="button" onclick={() => edit(sourceOf(list))}>Edit</button>
    {/snippet}
  </SavedLists>
  {#if error || room.error}<p class="error" role="alert">{error || room.error}</p>{/if}
  <button class="button" onclick={() => edit(isDraftSaved() ? {} : undefined)}>New list</button>
  <FileButton label="Import a list" onread={edit} onerror={(message) => (error = message)} />
</Dialog>
{#if homework}
  <NewLeagueDialog
    title={homework.name}
    settings={{ ...presetRules('classroom', homework.words.length), ...settingsOf(homework) }}
    onclose={() => (homework = null)}
  />
{:else if editing}
  <OwnWords language={USUAL_LANGUAGE} from={editing.from} onclose={stopEditing} />
{/if}
