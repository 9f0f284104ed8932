<script lang="ts">
  import { untrack } from 'svelte';
  import type { RoomView } from '../../../shared/protocol/views.ts';
  import { offersOf } from '../../model/kinds.ts';
  import { alreadyTried } from '../../model/round/already-tried.ts';
  import { ownBoard } from '../../model/round/own-board.ts';
  import { isBetweenRounds, isRacer } from '../../model/standings.ts';
  import { isMatchWinner } from '../../model/match-winner.ts';
  import { RESULTS_DELAY_MS } from '../../model/round/round-time.ts';
  import { holdWakeLock } from '../session/wake-lock.ts';
  import { keepTyping, keptTyping } from '../race/input/kept-typing.ts';
  import Race from '../race/Race.svelte';
  import { keepStreak } from '../daily/keep-streak.ts';
  import { loadAttemptScreens, prefetch } from './load-screens.ts';
  import { keepRecord } from '../stats/keep-record.ts';
  import Results from '../results/Results.svelte';
  import ReviewDialog from '../review/ReviewDialog.svelte';
  import Confetti from '../feedback/Confetti.svelte';
  import NotLoaded from '../dialogs/NotLoaded.svelte';
  import { loadWatchScreen } from '../watch/load-watch.ts';
  import type { Session } from '../session/session.svelte.ts';

  let { session, room }: { session: Session; room: RoomView } = $props();

  const me = $derived(session.me);
  const trial = $derived(
    me && isRacer(me) && offersOf(room).isAttempt ? session.state.seat?.trial : undefined,
  );
  const round = $derived(room.round);
  const isLive = $derived(!isBetweenRounds(room));

  /** The round whose boards are on screen. */
  let shownRound = $state(0);
  /** The last round in which this page saw its player still guessing. A reload does not celebrate again. */
  let playedRound = $state(0);

  $effect.pre(() => {
    if (me?.status === 'playing') playedRound = round;
  });
  $effect.pre(() => {
    if (isLive) {
      shownRound = round;
      return holdWakeLock();
    }
    const timer = setTimeout(() => (shownRound = 0), RESULTS_DELAY_MS);
    return () => clearTimeout(timer);
  });

  const isBoardOpen = $derived(ownBoard(session.state).isOpen);
  $effect(() => {
    if (!isBoardOpen) untrack(dropTyping);
  });

  /** A guess kept from before a reload may have missed its round, and the results then say so. */
  function dropTyping() {
    const { seat } = session.state;
    if (!seat) return;
    const kept = keptTyping(seat.playerId);
    const word = kept?.sent.find((sent) => !alreadyTried(sent, seat.guesses));
    if (word && kept?.round === round && !isLive) session.tooLate ??= { round, word };
    keepTyping(seat.playerId, null);
  }

  // With the ranking by guesses, first place is not safe until the round ends.
  const hasWonRound = $derived(
    me?.status === 'solved' && me.place === 1 && (room.settings.ranking === 'speed' || !isLive),
  );
  const hasWonMatch = $derived(me !== undefined && isMatchWinner(room, me));

  $effect(() => keepRecord(session.connection));
  $effect(() => keepStreak(session.connection));
  $effect(() => {
    if (trial) prefetch(loadAttemptScreens);
  });
</script>

{#key round}
  {#if !isLive && shownRound !== round && trial}
    {#await loadAttemptScreens() then { AttemptResults }}
      <AttemptResults {session} {room} {trial} replacesKeyboard={playedRound === round} />
    {:catch}
      <NotLoaded />
    {/await}
  {:else if !isLive && shownRound !== round}
    <Results {session} {room} replacesKeyboard={playedRound === round} />
  {:else if me && isRacer(me)}
    <Race {session} {room} {me} />
  {:else}
    {#await loadWatchScreen() then { default: Watch }}
      <Watch {session} {room} />
    {:catch}
      <NotLoaded />
    {/await}
  {/if}
  <!-- In an attempt, beating the few rivals in the room is no more of a win than solving it. -->
  {#if (trial ? me?.status === 'solved' : hasWonRound) && playedRound === round}<Confetti />{/if}
  {#if hasWonMatch && playedRound === round && shownRound !== round}<Confetti />{/if}
{/key}
<ReviewDialog {session} {room} />
