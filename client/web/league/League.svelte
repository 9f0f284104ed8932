<script lang="ts">
  import { SlidersHorizontal, Smartphone, UserPlus } from 'lucide';
  import { dateIn } from '../../../shared/trials/dates.ts';
  import type { LeagueView } from '../../../shared/trials/league.ts';
  import { zoneName } from '../../text/trials/league.ts';
  import { counted } from '../../text/numbers.ts';
  import { dayText } from '../../text/results/trials.ts';
  import Dialog from '../dialogs/Dialog.svelte';
  import OnDemand from '../dialogs/OnDemand.svelte';
  import SeatLink from '../invite/SeatLink.svelte';
  import TopBar from '../menu/TopBar.svelte';
  import { takeFocus } from '../navigation/take-focus.ts';
  import TrialTable from '../trials/TrialTable.svelte';
  import Icon from '../ui/Icon.svelte';
  import Invitation from './Invitation.svelte';
  import { leagueLink } from './league-link.ts';
  import LiveRoom from './LiveRoom.svelte';
  import Membership from './Membership.svelte';
  import NextStep from './NextStep.svelte';
  import PastDay from './tables/PastDay.svelte';
  import Season from './tables/Season.svelte';
  import Waiting from './tables/Waiting.svelte';
  import Winners from './tables/Winners.svelte';
  import { belongs, type LeagueVisit } from './visit.svelte.ts';
  import { provideWordLanguage } from '../language/context.ts';

  let { visit, view }: { visit: LeagueVisit; view: LeagueView } = $props();

  let open = $state<'invitation' | 'settings' | 'device' | null>(null);
  const close = () => (open = null);

  /** Its time zone explains a date that is not the device's. */
  const day = $derived(
    view.date === dateIn(undefined, view.now)
      ? dayText(view.date)
      : `${dayText(view.date)} (${zoneName(view.timeZone)})`,
  );
  const members = $derived(view.season.length);
  const isAlone = $derived(belongs(view) && members <= (view.you ? 1 : 0));
  /** Its owner's next step is to send the link, so that comes first. */
  const isNew = $derived(view.isOwner && members === 0);

  provideWordLanguage(() => view.todayRules.language);
</script>

<svelte:head><title>{view.title} · Wordrace</title></svelte:head>

{#snippet tables()}
  <div class="tables stack">
    {#if isAlone}
      <section class="card stack" aria-labelledby="invite">
        <h2 id="invite">Invite the others</h2>
        <Invitation {view} />
      </section>
    {/if}
    {#if view.today.table.length > 0}<TrialTable standings={view.today} title="Today" />{/if}
    {#if members > 0}
      <Waiting names={view.waiting} />
      <Season {view} />
    {/if}
    {#each view.revealed.filter(({ date }) => date !== view.date) as past (past.date)}
      <PastDay day={past} today={view.date} />
    {/each}
    <Winners winners={view.winners} />
    {#if view.you}<Membership {visit} {view} name={view.you.name} />{/if}
  </div>
{/snippet}

<TopBar>
  {#snippet menu(closeMenu)}
    {#if belongs(view)}<button class="button" onclick={() => (closeMenu(), (open = 'device'))}>
        <Icon of={Smartphone} size={18} />Play on another device
      </button>{/if}
  {/snippet}
</TopBar>
<main>
  <div class="heading">
    <h1 tabindex="-1" {@attach takeFocus}><bdi translate="no">{view.title}</bdi></h1>
    <p class="muted">{day}{members > 0 ? ` · ${counted(members, 'member')}` : ''}</p>
    {#if visit.problem}<p class="error" role="status">
        This page may be out of date. It will try again.
      </p>{/if}
  </div>

  {#if isNew}{@render tables()}{/if}

  <div class="stack">
    <NextStep {visit} {view} />
    <!-- Someone alone has the invitation on the page, and only an owner who has yet to race to meet. -->
    {#if belongs(view) && (!isAlone || view.liveRoomAt !== null)}
      <LiveRoom {visit} {view}>
        <button class="button" onclick={() => (open = 'invitation')}>
          <Icon of={UserPlus} size={18} />Invite
        </button>
      </LiveRoom>
    {/if}
    {#if view.isOwner}
      <button class="settings small" onclick={() => (open = 'settings')}>
        <Icon of={SlidersHorizontal} size={16} />League settings
      </button>
    {/if}
  </div>

  {#if !isNew}{@render tables()}{/if}
</main>

{#if open === 'invitation'}
  <Dialog title="Invite to the league" onclose={close}><Invitation {view} /></Dialog>
{:else if open === 'device'}
  <Dialog title="Play on another device" onclose={close}>
    <SeatLink address={leagueLink(view)} token={visit.token} />
  </Dialog>
{:else if open === 'settings' && view.isOwner}
  <OnDemand script={import('./owner/LeagueSettings.svelte')} onclose={close}>
    {#snippet children({ default: LeagueSettings })}<LeagueSettings
        {visit}
        {view}
        onclose={close}
      />{/snippet}
  </OnDemand>
{/if}

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 28rem);
    gap: var(--space-4);
    align-content: start;
    justify-content: center;
    padding: var(--space-2) var(--space-4) var(--space-5);
  }

  .heading {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    overflow-wrap: anywhere;
    text-align: center;
  }

  .settings {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-self: center;
    min-height: 2.25rem;
    padding: 0 var(--space-3);
    border-radius: var(--round);
    color: var(--accent);
    font-weight: 600;
  }

  .settings:hover {
    background: var(--accent-soft);
  }

  @media (min-width: 48rem) {
    main {
      grid-template-columns: minmax(0, 24rem) minmax(0, 30rem);
      grid-template-rows: auto 1fr;
      column-gap: var(--space-6);
      padding-top: var(--space-4);
    }

    .tables {
      grid-area: 1 / 2 / 3;
    }
  }
</style>
