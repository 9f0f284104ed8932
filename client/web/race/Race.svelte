<script lang="ts">
  import { Flag } from 'lucide';
  import { onMount, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { PlayerView, RoomView } from '../../../shared/protocol/views.ts';
  import { keyMarks } from '../../../shared/rules/key-marks.ts';
  import { roundTitle } from '../../text/room/match.ts';
  import { ownBoard } from '../../model/round/own-board.ts';
  import { isLongMatch, racersOf } from '../../model/standings.ts';
  import { giveUpQuestion } from '../../text/room/questions.ts';
  import RivalBoards from '../board/RivalBoards.svelte';
  import { hidesLetters } from '../storage/preferences.svelte.ts';
  import LetterNotices from '../room/LetterNotices.svelte';
  import RoomBar from '../room/RoomBar.svelte';
  import { isPaced } from '../pacing/turns.ts';
  import type { Session } from '../session/session.svelte.ts';
  import Confirm from '../dialogs/Confirm.svelte';
  import BarButton from '../menu/BarButton.svelte';
  import Track from '../track/Track.svelte';
  import Callout from './Callout.svelte';
  import Clue from './Clue.svelte';
  import Countdown from './Countdown.svelte';
  import Finished from './Finished.svelte';
  import Keyboard from './input/Keyboard.svelte';
  import MatchStatus from './MatchStatus.svelte';
  import OwnBoard from './OwnBoard.svelte';
  import Paused from './Paused.svelte';
  import { GuessInput } from './input/guess-input.svelte.ts';

  let { session, room, me }: { session: Session; room: RoomView; me: PlayerView } = $props();

  /** With this many rivals the leaders change all the time. While one types, their boards show who they are. */
  const MIN_CROWD = 50;

  let isGivingUp = $state(false);

  /** As in the style below. */
  const isWide = new MediaQuery('(min-width: 52rem) and (min-height: 30.01rem) and (orientation: landscape)');
  const trackSize = $derived(isWide.current ? 'wide' : 'strip');

  // Field by field, so that a rival's row does not count as a change to one's own board.
  const { round, wordLength, maxGuesses, guesses, isOpen } = $derived(ownBoard(session.state));
  const board = $derived({ round, wordLength, maxGuesses, guesses, isOpen });
  const language = $derived(session.language);
  const rivals = $derived(racersOf(room).filter(({ id }) => id !== me.id));
  const isStill = $derived(me.status === 'playing' && isPaced(room.players.length));
  const isCrowd = $derived(isStill && rivals.length >= MIN_CROWD);
  const peeked = $derived(hidesLetters() ? null : session.state.letters);

  /** When the round ends with my last row, the results are next and nothing should move. */
  let othersPlayedOn = $state(false);
  $effect.pre(() => {
    if (me.status !== 'playing' && rivals.some(({ status }) => status === 'playing')) othersPlayedOn = true;
  });

  // An ack can come after this screen, and its props, have gone.
  const playerId = untrack(() => me.id);
  const input = untrack(() => new GuessInput(session, playerId));
  const typed = $derived.by(() => {
    void board;
    return input.typed;
  });
  onMount(() => input.resume());

  const isPaused = $derived(room.isPaused);
  $effect(() => {
    if (!isPaused) untrack(() => input.focus());
  });

  // Finishing takes the keys and "Give up" out of the page, and the focus with them.
  $effect(() => {
    if (me.status !== 'playing' && document.activeElement === document.body) input.focus();
  });
</script>

<svelte:window
  onkeydown={input.onKeyDown}
  oncompositionend={input.onCompositionEnd}
  onpointerdowncapture={input.noteUse}
  onclickcapture={input.noteUse}
  onfocusin={input.noteUse}
/>

<RoomBar {session} {room}>
  {#snippet status()}
    {#if room.match && isLongMatch(room)}<MatchStatus {room} match={room.match} {me} />{/if}
  {/snippet}
  {#if me.status === 'playing'}
    <BarButton icon={Flag} label="Give up" onclick={() => (isGivingUp = true)} />
  {/if}
</RoomBar>
<LetterNotices {room} isBrief />

{#if isPaused}<Paused {session} {room} />{/if}
<main
  inert={isPaused}
  class={[
    'fills',
    { clued: room.clue, still: isStill, crowd: isCrowd },
    { alone: rivals.length === 0, finished: me.status !== 'playing' && othersPlayedOn, peeking: peeked },
  ]}
>
  <h1 class="sr-only">{roundTitle(room)}</h1>
  <div class="play">
    {#if room.clue}<Clue clue={room.clue} />{/if}
    <div class="own">
      <OwnBoard
        {board}
        {typed}
        {isCrowd}
        isShaking={input.isShaking}
        refusal={input.refusal}
        bind:field={input.field}
      >
        {#if board.isOpen}<Callout {session} {room} {rivals} />{/if}
      </OwnBoard>
      <Countdown {session} {room} />
    </div>
  </div>
  <div class="keys">
    {#if me.status === 'playing'}<Keyboard
        marks={keyMarks(hidesLetters() ? [] : guesses)}
        {language}
        onkey={input.tap}
        bind:element={input.keyboard}
      />{:else}<Finished {session} {room} {me} />{/if}
  </div>
  {#if rivals.length > 0}
    <div class="rivals" style:--racers={rivals.length + 1}>
      <Track {room} meId={playerId} size={trackSize} {isCrowd} />
      <RivalBoards {room} meId={playerId} letters={peeked} />
    </div>
  {/if}
</main>

{#if isGivingUp && me.status === 'playing'}
  <Confirm
    {...giveUpQuestion(room)}
    onconfirm={() => session.giveUp()}
    onclose={() => (isGivingUp = false)}
  />
{/if}

<style>
  main {
    --keys: clamp(8.25rem, 23dvh, 12rem);
    --rivals: clamp(5.75rem, 14.5dvh, 9rem);
    display: grid;
    grid-template:
      'rivals' var(--rivals)
      'own' minmax(0, 1fr)
      'keys' var(--keys)
      / minmax(0, 1fr);
    gap: var(--space-2);
    max-width: 36rem;
    margin: 0 auto;
    padding: 0 2px max(var(--space-2), env(safe-area-inset-bottom));
  }

  .play {
    --clue-size: clamp(0.8125rem, 2dvh, 1.125rem);
    display: flex;
    flex-direction: column;
    grid-area: own;
    gap: var(--space-1);
    margin: 0 var(--space-2);
  }

  .own {
    position: relative;
    display: grid;
    flex: 1;
    place-content: center;
    container-type: size;
  }

  .keys {
    grid-area: keys;
  }

  .rivals {
    --strip: clamp(40px, 44%, var(--racers) * 2.25rem);
    display: grid;
    grid-area: rivals;
    grid-template: var(--strip) minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--space-1);
    min-height: 0;
    /* The boards' overhang goes in the gap below. */
    margin-bottom: -4px;
    padding: 0 var(--space-1);
    contain: size layout;
  }

  /* Each running animation is restyled in every frame that a key asks for, and a large field always has dozens. */
  .still .rivals :global(*),
  .still .rivals :global(*::before),
  .still :global(.typed) {
    animation: none !important;
    transition: none !important;
  }

  /* With nothing left to type, the rivals get the room. The wait lets the last row turn first. */
  @media (min-height: 42rem) {
    .finished:not(.alone) {
      --keys: clamp(8.25rem, 17dvh, 9.5rem);
      --rivals: 32dvh;
      transition: grid-template-rows 0s 1300ms;
    }
  }

  /* On a low phone the clue takes the place of the rivals' boards, not of one's own. The track stays. */
  @media (max-height: 41.99rem) and (orientation: portrait) {
    main.clued:not(.finished) {
      --rivals: 40px;
    }

    .clued:not(.finished) .rivals > :global(:last-child) {
      display: none;
    }
  }

  /* Letters need larger boards than colours do, so the track stays a strip. */
  @media (orientation: portrait) {
    .finished.peeking:not(.alone) {
      --rivals: max(40dvh, 100dvh - 25rem);
      transition: grid-template-rows 0s 1300ms;
    }

    .finished.peeking .rivals {
      --strip: clamp(40px, 18%, var(--racers) * 2.25rem);
    }
  }

  /* Upright, the bar gives the track all the height that its buttons do not need. */
  @media (orientation: portrait) {
    :global(body):has(> main:not(.alone)) > :global(header) {
      min-height: var(--target);
    }

    main:not(.alone) {
      grid-template-rows: calc(var(--rivals) + var(--bar-height) - var(--target)) minmax(0, 1fr) var(--keys);
    }
  }

  .alone {
    grid-template: 'own' minmax(0, 1fr) 'keys' var(--keys) / minmax(0, 1fr);
  }

  @media (min-width: 52rem) and (orientation: landscape) {
    :global(body):has(> main:not(.alone)) {
      --page-width: 84rem;
    }

    main:not(.alone) {
      grid-template: 'own rivals' minmax(0, 1fr) 'keys rivals' var(--keys) / minmax(0, 32rem) minmax(0, 1fr);
      column-gap: var(--space-5);
      max-width: var(--page-width);
      max-height: 46rem;
      margin: auto;
      padding: 0 var(--space-4) var(--space-4);
    }
  }

  @media (min-width: 52rem) and (min-height: 30.01rem) and (orientation: landscape) {
    .rivals {
      --strip: min(var(--racers) * 2.5rem + 1rem, 52%);
      gap: var(--space-4);
    }

    .crowd .rivals {
      --strip: 11rem;
    }
  }

  /* A phone on its side: the board gets the whole height. */
  @media (max-height: 30rem) and (orientation: landscape) {
    main.alone,
    main:not(.alone) {
      --keys: clamp(7.5rem, 44dvh, 11rem);
      grid-template: 'own rivals' minmax(0, 1fr) 'own keys' var(--keys) / minmax(0, 2fr) minmax(20rem, 3fr);
      column-gap: var(--space-1);
      max-width: 56rem;
      margin: 0 auto;
      padding: 0 var(--space-1) max(var(--space-2), env(safe-area-inset-bottom));
    }
  }
</style>
