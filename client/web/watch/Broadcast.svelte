<script lang="ts">
  import type { RoomView } from '../../../shared/protocol/views.ts';
  import { RESULTS_DELAY_MS } from '../../model/round/round-time.ts';
  import { isBetweenRounds } from '../../model/standings.ts';
  import { route } from '../navigation/router.svelte.ts';
  import ReviewDialog from '../review/ReviewDialog.svelte';
  import type { Session } from '../session/session.svelte.ts';
  import { holdWakeLock } from '../session/wake-lock.ts';
  import BigLobby from './lobby/BigLobby.svelte';
  import Overlay from './overlay/Overlay.svelte';
  import BigResults from './results/BigResults.svelte';
  import Watch from './Watch.svelte';

  /** Every phase of a room, for a spectator with a large window and for an overlay. */
  let { session, room }: { session: Session; room: RoomView } = $props();

  const round = $derived(room.round);
  const isLive = $derived(!isBetweenRounds(room));

  /** The last round that this page saw in play. Someone who arrives at the results has nothing withheld. */
  let watchedRound = $state(0);
  let showsRace = $state(false);

  $effect.pre(() => {
    if (isLive) {
      [watchedRound, showsRace] = [round, true];
      return;
    }
    const timer = setTimeout(() => (showsRace = false), RESULTS_DELAY_MS);
    return () => clearTimeout(timer);
  });
  $effect(holdWakeLock);

  const wasWatched = $derived(watchedRound === round);
  const screen = $derived(room.phase === 'lobby' ? 'lobby' : showsRace && wasWatched ? 'race' : 'results');
</script>

{#key round}
  {#if route.isOverlay}
    <Overlay {session} {room} {screen} {wasWatched} />
  {:else if screen === 'lobby'}
    <BigLobby {session} {room} />
  {:else if screen === 'race'}
    <Watch {session} {room} />
  {:else}
    <BigResults {session} {room} {wasWatched} />
  {/if}
{/key}
<ReviewDialog {session} {room} />
