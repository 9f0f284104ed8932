<script lang="ts">
  import type { RoomView } from '../../../shared/protocol/views.ts';
  import { offersOf } from '../../model/kinds.ts';
  import { isBetweenRounds } from '../../model/standings.ts';
  import Lobby from '../lobby/Lobby.svelte';
  import { reloadIfServerIsUp } from '../navigation/reload.ts';
  import { route } from '../navigation/router.svelte.ts';
  import Reactions from '../reactions/Reactions.svelte';
  import NotLoaded from '../dialogs/NotLoaded.svelte';
  import OnDemand from '../dialogs/OnDemand.svelte';
  import ConnectionBanner from '../session/ConnectionBanner.svelte';
  import { fitsBigScreen, loadBroadcast, loadWatchScreen } from '../watch/load-watch.ts';
  import { loadAttemptScreens, loadPublicLobby, loadRoundScreen, prefetch } from './load-screens.ts';
  import Opening from '../session/Opening.svelte';
  import type { Session } from '../session/session.svelte.ts';

  let { session, room }: { session: Session; room: RoomView } = $props();

  const me = $derived(session.me);
  const round = $derived(room.round);
  const isLive = $derived(!isBetweenRounds(room));
  const { startedBy } = $derived(offersOf(room));
  const isBroadcast = $derived(route.isOverlay || (session.isSpectator && fitsBigScreen.current));

  const isOnline = $derived(session.state.status === 'online');

  // If the network dropped while the round's screens were being fetched, recover now rather than at the countdown.
  $effect(() => {
    if (isOnline) loadRoundScreen().catch(reloadIfServerIsUp);
  });

  // Players seldom need the watch screen. Whoever is here to watch fetches it ahead of the countdown.
  $effect(() => {
    if (!me || me.sitsOut) prefetch(loadWatchScreen);
  });

  const { seat } = $derived(session.state);
  const isHost = $derived(session.isHost);
  const isGuessing = $derived(me?.status === 'playing');
  const closeHostTools = () => (session.showsHostTools = false);

  // The tools stay open as rounds come and go, but make way when the host's own race begins.
  $effect(() => {
    if (isGuessing || !isHost) closeHostTools();
  });

  const title = $derived.by(() => {
    if (!isLive) return round === 0 ? 'Lobby' : 'Results';
    if (room.isPaused) return 'Paused';
    if (me?.status === 'solved' || me?.status === 'failed') return `Round ${round}: finished`;
    return room.phase === 'countdown' ? '🔴 Get ready…' : `🟢 Go! Round ${round} has begun`;
  });
</script>

<svelte:head><title>{title} · Wordrace</title></svelte:head>

{#if isBroadcast}
  {#await loadBroadcast()}
    <Opening />
  {:then { default: Broadcast }}
    <Broadcast {session} {room} />
  {:catch}
    <NotLoaded />
  {/await}
{:else if room.phase === 'lobby' && startedBy === 'clock'}
  {#await loadPublicLobby()}
    <Opening />
  {:then { default: PublicLobby }}
    <PublicLobby {session} {room} />
  {:catch}
    <NotLoaded />
  {/await}
{:else if room.phase === 'lobby' && startedBy === 'player' && seat?.trial}
  {const trial = $derived(seat.trial)}
  {#await loadAttemptScreens()}
    <Opening />
  {:then { AttemptLobby }}
    <AttemptLobby {session} {room} {trial} />
  {:catch}
    <NotLoaded />
  {/await}
{:else if room.phase === 'lobby'}
  <Lobby {session} {room} />
{:else}
  {#await loadRoundScreen()}
    <Opening />
  {:then { default: RoundScreen }}
    <RoundScreen {session} {room} />
  {:catch}
    <NotLoaded />
  {/await}
{/if}
<!-- Nothing floats over someone who is still guessing. -->
{#if !isGuessing}<Reactions {session} />{/if}
{#if session.showsHostTools && seat}
  <OnDemand script={import('../host/dialogs.ts')} onclose={closeHostTools}>
    {#snippet children({ HostTools })}
      <HostTools {session} {room} {seat} onclose={closeHostTools} />
    {/snippet}
  </OnDemand>
{/if}
<ConnectionBanner status={session.state.status} pending={session.pending} />
