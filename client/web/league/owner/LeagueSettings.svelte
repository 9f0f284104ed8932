<script lang="ts">
  import type { Ack } from '../../../../shared/protocol/errors.ts';
  import { RANGES, type Settings } from '../../../../shared/protocol/settings.ts';
  import type { LeagueView } from '../../../../shared/trials/league.ts';
  import { LEAGUE_QUESTIONS, zoneName } from '../../../text/trials/league.ts';
  import { clockText } from '../../../text/numbers.ts';
  import { problemText } from '../../../text/problems.ts';
  import Confirm from '../../dialogs/Confirm.svelte';
  import Dialog from '../../dialogs/Dialog.svelte';
  import OnDemand from '../../dialogs/OnDemand.svelte';
  import RoundRules from '../../host/RoundRules.svelte';
  import Select from '../../host/Select.svelte';
  import WordButtons from '../../host/WordButtons.svelte';
  import NameChoice from '../../host/NameChoice.svelte';
  import Invitation from '../Invitation.svelte';
  import TitleField from '../TitleField.svelte';
  import type { LeagueApi, LeagueVisit } from '../visit.svelte.ts';
  import Members from './Members.svelte';
  import LanguageSelect from '../../host/LanguageSelect.svelte';

  let { visit, view, onclose }: { visit: LeagueVisit; view: LeagueView; onclose: () => void } = $props();

  let open = $state<'title' | 'rules' | 'members' | 'report' | 'link' | 'new-link' | null>(null);
  let isEditingWords = $state(false);
  let field = $state<{ read: () => string | null }>();
  let titleError = $state('');
  let error = $state('');
  /** Counts refusals. A control that was changed in vain is drawn again from the view. */
  let refusals = $state(0);

  // Derived, so that a refresh which leaves the title as it is does not undo what is being typed.
  const title = $derived(view.title);

  function close() {
    open = null;
    error = titleError = '';
  }

  async function act(send: (api: LeagueApi) => Promise<Ack>): Promise<boolean> {
    const reply = await visit.change(send);
    error = reply.ok ? '' : problemText(reply.error);
    if (!reply.ok) refusals += 1;
    return reply.ok;
  }

  const set = (settings: Partial<Settings>) => void act((api) => api.configure({ settings }));

  async function saveTitle(event: SubmitEvent) {
    event.preventDefault();
    const typed = field?.read();
    if (!typed) return;
    const reply = await visit.change((api) => api.configure({ title: typed }));
    if (reply.ok) close();
    else titleError = problemText(reply.error);
  }

  async function changeLink() {
    if (await act((api) => api.changeCode())) open = 'new-link';
  }
</script>

<Dialog title="League settings" {onclose}>
  <div class="stack">
    <button class="button" onclick={() => (open = 'rules')}>Rules and words</button>
    <button class="button" onclick={() => (open = 'members')}>Members</button>
    <button class="button" onclick={() => (open = 'report')}>Class report</button>
    <button class="button" onclick={() => (open = 'title')}>Change title</button>
    <button class="button" onclick={() => (open = 'link')}>Change link</button>
  </div>
  {#if error && !open}<p class="error" role="alert">{error}</p>{/if}
  <p class="muted small">
    Only you see these. The day changes at midnight in
    <span translate="no">{zoneName(view.timeZone)}</span>. The league lasts 90 days from its last use.
  </p>
</Dialog>

{#if open === 'rules'}
  <Dialog title="Rules and words" onclose={close}>
    <p class="muted">
      {view.isTodayDrawn
        ? 'Today’s word is already in play, so changes apply from tomorrow.'
        : 'Nobody has opened today’s word yet, so changes apply from today.'}
    </p>
    {#key refusals}
      <LanguageSelect value={view.settings.language} onchange={(language) => set({ language })} />
      <RoundRules
        rules={view.settings}
        hasOwnWords={view.hostWordsLeft > 0}
        rankingLegend="Who wins a day"
        onchange={set}
      />
      <Select
        label="Time limit"
        options={[60, 120, 180, 300, 600, 900, 1800, 3600]}
        nameOf={clockText}
        value={view.settings.timeLimitSeconds || RANGES.timeLimitSeconds[1]}
        onchange={(timeLimitSeconds) => set({ timeLimitSeconds })}
      />
      <NameChoice rules={view.settings} onchange={set} />
    {/key}
    <WordButtons
      wordsLeft={view.hostWordsLeft}
      onedit={() => (isEditingWords = true)}
      onclear={() => set({ words: [] })}
    />
    <p class="muted small">Your own words are used one a day, in order.</p>
    {#if error}<p class="error" role="alert">{error}</p>{/if}
    <button class="button primary" onclick={close}>Done</button>
  </Dialog>
  {#if isEditingWords}
    <OnDemand script={import('../../own-words/OwnWords.svelte')} onclose={() => (isEditingWords = false)}>
      {#snippet children({ default: OwnWords })}
        <OwnWords
          language={view.settings.language}
          onuse={(settings) => visit.change((api) => api.configure({ settings }))}
          onclose={() => (isEditingWords = false)}
        />
      {/snippet}
    </OnDemand>
  {/if}
{:else if open === 'members'}
  <Members {visit} {view} onclose={close} />
{:else if open === 'report'}
  <OnDemand script={import('../../report/LeagueReport.svelte')} onclose={close}>
    {#snippet children({ default: LeagueReport })}<LeagueReport {visit} {view} onclose={close} />{/snippet}
  </OnDemand>
{:else if open === 'title'}
  <Dialog title="Change title" onclose={close}>
    <form class="stack" onsubmit={saveTitle}>
      <TitleField bind:this={field} initial={title} bind:error={titleError} />
      <button class="button primary">Save</button>
    </form>
  </Dialog>
{:else if open === 'link'}
  <Confirm {...LEAGUE_QUESTIONS.changeLink()} onconfirm={changeLink} onclose={close} />
{:else if open === 'new-link'}
  <Dialog title="The new link" onclose={close}><Invitation {view} /></Dialog>
{/if}

<style>
  div {
    gap: var(--space-2);
  }
</style>
