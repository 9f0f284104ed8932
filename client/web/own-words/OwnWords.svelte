<script lang="ts">
  import { untrack } from 'svelte';
  import { LANGUAGES, type LanguageCode } from '../../../shared/languages/index.ts';
  import { reasonOf, type Ack } from '../../../shared/protocol/errors.ts';
  import { HOST_WORD_LENGTHS, type Settings } from '../../../shared/protocol/settings.ts';
  import { toHostWord } from '../../../shared/word-list/read-list.ts';
  import { MAX_LIST_MB } from '../../../shared/word-list/reasons.ts';
  import { takenText } from '../../text/host/word-list.ts';
  import { problemText } from '../../text/problems.ts';
  import Confirm from '../dialogs/Confirm.svelte';
  import Dialog from '../dialogs/Dialog.svelte';
  import LanguageSelect from '../host/LanguageSelect.svelte';
  import { preferences } from '../storage/preferences.svelte.ts';
  import Switch from '../ui/Switch.svelte';
  import { Draft, sourceOf, type DraftSource } from './draft.svelte.ts';
  import FileButton from './FileButton.svelte';
  import ReadingNotes from './ReadingNotes.svelte';
  import SavedLists from './SavedLists.svelte';
  import SaveList from './SaveList.svelte';
  import { MAX_DRAFT_TEXT, savedLists } from './stored-lists.ts';
  import TablePreview from './TablePreview.svelte';
  import TakenWords from './TakenWords.svelte';
  import WordEditor from './WordEditor.svelte';

  interface Props {
    /** The room's. */
    language: LanguageCode;
    /** Takes the place of the last draft. */
    from?: DraftSource;
    /** Without it, the list can only be saved. */
    onuse?: (settings: Pick<Settings, 'words' | 'language'>) => Promise<Ack>;
    onclose: () => void;
  }

  let { language, from, onuse, onclose }: Props = $props();

  const [min, max] = HOST_WORD_LENGTHS;

  const draft = new Draft(() => language);
  untrack(() => from && draft.start(from));
  $effect(() => draft.store());

  let open = $state<'save' | 'lists' | 'clear' | null>(null);
  let hasLists = $state(savedLists().length > 0);
  let isRevealed = $state(false);
  let error = $state('');
  let news = $state('');
  let heading = $state<HTMLElement>();

  const isHidden = $derived(preferences.streamer && !isRevealed);
  const { words, leftOut } = $derived(draft.reading);

  function start(source: DraftSource) {
    draft.start(source);
    open = null;
    error = news = '';
  }

  function oninput() {
    error = news = '';
    if (!draft.text.trim()) draft.start({ text: draft.text });
  }

  /** What was said of one table does not hold for another that is pasted over it. */
  function onpaste({ currentTarget: box }: { currentTarget: HTMLTextAreaElement }) {
    if (box.selectionEnd - box.selectionStart === box.value.length) draft.start({ text: draft.text });
  }

  function edit() {
    draft.edited = words;
    heading?.focus();
  }

  function hasWords(): boolean {
    error = words.length > 0 ? '' : `Add at least one word of ${min} to ${max} letters.`;
    return words.length > 0;
  }

  function saved() {
    open = null;
    hasLists = true;
    news = `Saved as “${draft.name}”.`;
    if (!onuse) onclose();
  }

  async function use() {
    if (!hasWords()) return;
    if (!onuse) return void (open = 'save');
    const sent = words;
    const ack = await onuse({ words: sent.map(toHostWord), language: draft.language });
    if (ack.ok) return onclose();
    // The field is a path that ends in the word's index, such as "settings.words.3".
    const refused =
      reasonOf(ack.error) === 'word-refused' &&
      sent[Number(String(ack.error.params?.field).split('.').at(-1))];
    if (!refused) return void (error = problemText(ack.error));
    draft.banned = [...draft.banned, LANGUAGES[draft.language].fold(refused.word)];
    error = isHidden
      ? 'One word is not allowed, and is now left out. Try again.'
      : `“${refused.word}” is not allowed, and is now left out. Check the list and try again.`;
  }
</script>

<Dialog title="Your own words" {onclose}>
  {#if preferences.streamer}
    <Switch
      label="Show the words"
      note="Streamer mode hides them until you turn this on."
      checked={isRevealed}
      onchange={(isOn) => (isRevealed = isOn)}
    />
  {/if}
  {#if !draft.edited}
    <!-- A text box that holds a whole large file makes the page slow. -->
    {#if draft.text.length <= MAX_DRAFT_TEXT}
      <label class="label" for="words">
        Paste words of {min} to {max} letters. They are played in order.
      </label>
      <textarea
        id="words"
        class={['field', { masked: isHidden }]}
        rows="5"
        spellcheck="false"
        autocapitalize="off"
        aria-describedby="words-note"
        bind:value={draft.text}
        {oninput}
        {onpaste}></textarea>
      <p id="words-note" class="note muted small">A word may have a clue: “ice - frozen water”.</p>
    {/if}
    <FileButton
      label="Or choose a .txt or .csv file"
      onread={start}
      onerror={(message) => (error = message)}
    />
  {/if}
  {#if hasLists && onuse}<button class="button" onclick={() => (open = 'lists')}>Saved lists</button>{/if}

  {#if draft.text.trim() || draft.edited}
    <section class="stack" aria-label="Preview">
      {#if draft.isTooLong}
        <p class="error" role="alert">That is too much text: a list can be at most {MAX_LIST_MB} MB.</p>
      {/if}
      <LanguageSelect
        label="Language of the list"
        value={draft.language}
        onchange={(code) => (draft.ownLanguage = code)}
      />
      {#if !isHidden && !draft.edited}<TablePreview {draft} />{/if}
      <h3 aria-live="polite" tabindex="-1" bind:this={heading}>{takenText(words.length, leftOut.length)}</h3>
      {#if !isHidden}
        {#if draft.edited}
          <WordEditor words={draft.edited} onchange={(edited) => (draft.edited = edited)} />
        {:else}
          <TakenWords {words} />
        {/if}
        <ReadingNotes reading={draft.reading} language={LANGUAGES[draft.language]} />
      {/if}
      <div class="actions">
        {#if !draft.edited && !isHidden}<button class="button" onclick={edit}>Edit</button>{/if}
        {#if onuse}<button class="button" onclick={() => hasWords() && (open = 'save')}>
            Save list
          </button>{/if}
        <button class="button" onclick={() => (open = 'clear')}>Start again</button>
      </div>
      {#if news}<p class="muted small" role="status">{news}</p>{/if}
    </section>
  {/if}
  <div class="use stack">
    {#if error}<p class="error" role="alert">{error}</p>{/if}
    <button class="button primary" onclick={use}>{onuse ? 'Use these words' : 'Save list'}</button>
  </div>
</Dialog>

{#if open === 'save'}
  <SaveList {draft} onsaved={saved} onclose={() => (open = null)} />
{:else if open === 'lists'}
  <Dialog title="Saved lists" onclose={() => (open = null)}>
    <SavedLists>
      {#snippet actions(list)}<button class="button" onclick={() => start(sourceOf(list))}>
          Open
        </button>{/snippet}
    </SavedLists>
  </Dialog>
{:else if open === 'clear'}
  <Confirm
    title="Start again?"
    text="This empties the list here. Saved lists, and words that are already in use, stay as they are."
    action="Empty the list"
    onconfirm={() => start({})}
    onclose={() => (open = null)}
  />
{/if}

<style>
  textarea {
    margin-top: calc(-1 * var(--space-2));
    padding-block: var(--space-2);
    resize: vertical;
  }

  /* A list can run to many screens. */
  @media (min-height: 30rem) {
    .use {
      position: sticky;
      bottom: 0;
      z-index: 3;
      margin: calc(-1 * var(--space-3)) calc(-1 * var(--space-4));
      padding: var(--space-3) var(--space-4);
      background: var(--surface);
    }

    :global(dialog):has(.use) {
      scroll-padding-bottom: 6rem;
    }
  }

  .masked {
    -webkit-text-security: disc;
  }

  .note {
    margin-top: calc(-1 * var(--space-3));
  }

  section {
    gap: var(--space-2);
    overflow-wrap: anywhere;
  }

  h3 {
    font-size: var(--text-m);
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  .actions button {
    flex: 1 0 auto;
    padding-inline: var(--space-2);
  }
</style>
