<script lang="ts">
  import type { LeagueView } from '../../../shared/trials/league.ts';
  import { LEAGUE_QUESTIONS } from '../../text/trials/league.ts';
  import { problemText } from '../../text/problems.ts';
  import Confirm from '../dialogs/Confirm.svelte';
  import Dialog from '../dialogs/Dialog.svelte';
  import { announce } from '../feedback/announcer.svelte.ts';
  import NameField from '../join/NameField.svelte';
  import type { LeagueVisit } from './visit.svelte.ts';
  import { nameModeOf } from '../../model/name-modes.ts';
  import { preferences, setPreferences } from '../storage/preferences.svelte.ts';

  let { visit, view, name }: { visit: LeagueVisit; view: LeagueView; name: string } = $props();

  let open = $state<'rename' | 'leave' | null>(null);
  let field = $state<{ read: () => string | null }>();
  let nameError = $state('');
  let error = $state('');
  let isBusy = $state(false);

  const isPrivate = $derived(view.settings.privateNames);
  const renameTitle = $derived(isPrivate ? 'Correct my real name' : 'Change name');
  // Derived, so that a refresh which leaves the name as it is does not undo what is being typed.
  const initial = $derived(isPrivate ? preferences.name : name);

  function close() {
    open = null;
    nameError = '';
  }

  async function rename(event: SubmitEvent) {
    event.preventDefault();
    const typed = field?.read();
    if (!typed || isBusy) return;
    isBusy = true;
    const reply = await visit.change((api) => api.attempt(typed));
    isBusy = false;
    if (reply.ok) setPreferences({ name: typed });
    if (reply.ok) close();
    else nameError = problemText(reply.error);
  }

  async function leave() {
    const reply = await visit.change((api) => api.leave());
    if (!reply.ok) return void (error = problemText(reply.error));
    // The button that had the focus has gone.
    document.querySelector('h1')?.focus();
    announce('You have left the league.');
  }
</script>

<div class="membership muted small">
  <p>You play here as <b><bdi translate="no">{name}</bdi></b>.</p>
  {#if nameModeOf(view.settings) !== 'generated'}<button onclick={() => (open = 'rename')}>
      {renameTitle}
    </button>{/if}
  <button onclick={() => (open = 'leave')}>Leave league</button>
  {#if error}<p class="error" role="alert">{error}</p>{/if}
</div>

{#if open === 'rename'}
  <Dialog title={renameTitle} onclose={close}>
    <form class="stack" onsubmit={rename}>
      <NameField bind:this={field} {initial} readBy={isPrivate ? 'owner' : null} bind:error={nameError} />
      <button class="button primary" aria-busy={isBusy}>Save</button>
    </form>
  </Dialog>
{:else if open === 'leave'}
  <Confirm {...LEAGUE_QUESTIONS.leave(view.title, view.isOwner)} onconfirm={leave} onclose={close} />
{/if}

<style>
  .membership {
    padding-top: var(--space-2);
    overflow-wrap: anywhere;
    text-align: center;
  }

  .membership button {
    min-height: var(--target);
    padding: 0 var(--space-3);
    border-radius: var(--radius-s);
    text-decoration: underline;
  }

  form {
    gap: var(--space-2);
  }
</style>
