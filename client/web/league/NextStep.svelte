<script lang="ts">
  import { untrack } from 'svelte';
  import type { LeagueView } from '../../../shared/trials/league.ts';
  import { dayRulesText, nextWordText, ownResultText } from '../../text/trials/league.ts';
  import { problemText } from '../../text/problems.ts';
  import NameField from '../join/NameField.svelte';
  import NotYou from '../menu/NotYou.svelte';
  import { preferences, setPreferences } from '../storage/preferences.svelte.ts';
  import { enterLeagueRoom } from './enter-room.ts';
  import DayDialog from './tables/DayDialog.svelte';
  import type { LeagueVisit } from './visit.svelte.ts';
  import { nameModeOf } from '../../model/name-modes.ts';

  let { visit, view }: { visit: LeagueVisit; view: LeagueView } = $props();

  const initial = untrack(() => preferences.name);
  let field = $state<{ read: () => string | null }>();
  let nameError = $state('');
  let error = $state('');
  let isBusy = $state(false);
  let shownDate = $state('');

  const { today, you } = $derived(view);
  const revealedToday = $derived(view.revealed.find(({ date }) => date === view.date));
  // By date, so that the dialog stays on its day when midnight passes.
  const shownDay = $derived(view.revealed.find(({ date }) => date === shownDate));

  /** Opens today's room, wherever it has got to. With a `name`, joins the league first. */
  async function race(name?: string) {
    if (isBusy) return;
    isBusy = true;
    error = '';
    const reply = await visit.change((api) => api.attempt(name));
    isBusy = false;
    if (reply.ok) {
      if (name) setPreferences({ name });
      return enterLeagueRoom(reply.code, visit.token, you?.name ?? name, !today.you && !today.isRacing);
    }
    if (name && reply.error.code === 'name-refused') nameError = problemText(reply.error);
    else error = problemText(reply.error);
  }

  function join(event: SubmitEvent) {
    event.preventDefault();
    const name = field?.read();
    if (name) void race(name);
  }
</script>

<section class="card stack" aria-label="Your next step">
  {#if !you}<p>
      One word a day. Race it when you like, against recordings of those who went before you.
    </p>{/if}
  {#if !you && nameModeOf(view.settings) !== 'generated'}
    <form class="stack" onsubmit={join}>
      <NameField
        bind:this={field}
        {initial}
        readBy={view.settings.privateNames ? 'owner' : null}
        bind:error={nameError}
        takesFocus={false}
      />
      <button class="button primary" aria-busy={isBusy}>Race today’s word</button>
    </form>
  {:else if you && view.unfinishedCode}
    {const code = $derived(view.unfinishedCode)}
    <p class="result">Your clock is running.</p>
    <button class="button primary" onclick={() => enterLeagueRoom(code, visit.token, you.name)}>
      Go on with your attempt
    </button>
  {:else if you && today.you}
    <p class="result">{ownResultText(today.you, today.players)}</p>
    {#if revealedToday}
      <button class="button primary" onclick={() => (shownDate = view.date)}>See everyone’s letters</button>
    {/if}
    <button class="button" aria-busy={isBusy} onclick={() => race()}>My results</button>
  {:else}
    {#if today.isRacing}<p class="result">Your clock is running.</p>{/if}
    <button class="button primary" aria-busy={isBusy} onclick={() => race()}>
      {today.isRacing ? 'Go on with today’s word' : 'Race today’s word'}
    </button>
  {/if}
  {#if error}<p class="error" role="alert">{error}</p>{/if}
  <div class="muted small">
    {#if !(you && today.you) && !view.unfinishedCode}<p>{dayRulesText(view.todayRules)}</p>{/if}
    <p role="timer">{nextWordText(view.endsAt - visit.now)}</p>
  </div>
</section>
{#if !you && !view.isOwner && initial}<NotYou staysHere />{/if}

{#if shownDay}<DayDialog day={shownDay} today={view.date} onclose={() => (shownDate = '')} />{/if}

<style>
  section {
    text-align: center;
    text-wrap: balance;
  }

  form {
    gap: var(--space-2);
    text-align: start;
  }

  .result {
    font-size: var(--text-l);
    font-weight: 700;
  }

  .button.primary {
    margin-bottom: var(--space-1);
    padding-inline: var(--space-2);
  }
</style>
