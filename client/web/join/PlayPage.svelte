<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { readPrivateLink, type PrivateLink } from '../../../shared/protocol/seat-link.ts';
  import NotLoaded from '../dialogs/NotLoaded.svelte';
  import OnDemand from '../dialogs/OnDemand.svelte';
  import { loadRoundScreen, prefetch } from '../room/load-screens.ts';
  import Opening from '../session/Opening.svelte';
  import SessionScreen from '../session/SessionScreen.svelte';
  import { saveOfferedLink } from '../storage/offered-link.ts';
  import { savedSeat } from '../storage/seats.ts';
  import Join from './Join.svelte';
  import { takeAutoStart } from './new-room.svelte.ts';
  import { takePrivateLink } from './take-link.ts';
  import { provideVisit, Visit } from './visit.svelte.ts';
  import { provideWordLanguage } from '../language/context.ts';
  import { nameModeOf } from '../../model/name-modes.ts';

  let { code: linkedCode }: { code: string } = $props();

  const code = untrack(() => linkedCode);
  const autoStart = takeAutoStart(code);
  const visit = new Visit(code, autoStart !== null);
  provideVisit(visit);

  /** A private link that the player has yet to accept or turn down. */
  let offered = $state.raw<PrivateLink | null>(null);

  const session = $derived(visit.session);
  const isSeated = $derived(Boolean(session?.state.seat) && !session?.state.problem);

  provideWordLanguage(() => session?.state.room?.language);

  function arrive() {
    offered = takePrivateLink(visit.code, savedSeat(visit.code)?.token);
    if (!offered) void visit.resume();
  }

  /** Opening a private link in a tab that shows the room changes only the fragment. */
  function onhashchange() {
    if (!readPrivateLink(location.hash)) return;
    visit.disconnect();
    arrive();
  }

  function answer(isAccepted: boolean) {
    if (isAccepted && offered) void visit.follow(offered);
    else void visit.resume();
    offered = null;
    saveOfferedLink(visit.code, null);
  }

  if (autoStart?.name) void visit.join(autoStart.name, autoStart.isLeagueName);
  else arrive();
  prefetch(loadRoundScreen);
  onDestroy(() => {
    saveOfferedLink(visit.code, null);
    visit.close();
  });
</script>

<svelte:window {onhashchange} />

{#if offered}
  {#await import('./PrivateLinkQuestion.svelte') then { default: PrivateLinkQuestion }}
    <PrivateLinkQuestion code={visit.code} link={offered} onanswer={answer} />
  {:catch}
    <NotLoaded />
  {/await}
{:else if visit.isJoining && (!session || isSeated)}
  <Opening />
{:else if session && !(visit.nameError && isSeated)}
  {#key session}<SessionScreen {session} isPlayer onretry={() => visit.retry()} />{/key}
  {#if visit.explainsName && isSeated && session.me && nameModeOf(session.state.room?.settings) === 'typed'}
    {const onclose = () => visit.keepName()}
    <OnDemand script={import('./RenameDialog.svelte')} {onclose}>
      {#snippet children({ default: RenameDialog })}<RenameDialog {visit} {onclose} />{/snippet}
    </OnDemand>
  {/if}
{:else}
  <Join {visit} />
{/if}
