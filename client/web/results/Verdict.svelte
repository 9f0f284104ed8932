<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { RoomView } from '../../../shared/protocol/views.ts';
  import { FORMATS } from '../../../shared/formats/index.ts';
  import { offersOf } from '../../model/kinds.ts';
  import { isFinal } from '../../model/results.ts';
  import { roundTitle, whyWatching } from '../../text/room/match.ts';
  import { KNOCKOUT_ORDER, knockedOutText, stillInText } from '../../text/results/knockout.ts';
  import { resultsVerdict, teamVerdict } from '../../text/results/verdicts.ts';
  import {
    hasSolved,
    isEliminationInPlay,
    isLongMatch,
    isMatchInPlay,
    isRacer,
    racerCount,
    roundWinner,
  } from '../../model/standings.ts';
  import { counted, ordinal } from '../../text/numbers.ts';
  import Word from '../board/Word.svelte';
  import type { Session } from '../session/session.svelte.ts';
  import { takeFocus } from '../navigation/take-focus.ts';
  import Track from '../track/Track.svelte';
  import Avatar from '../ui/player/Avatar.svelte';
  import Podium from './Podium.svelte';
  import { podiumSteps } from './podium-steps.ts';
  import Sentence from '../ui/Sentence.svelte';
  import { verbatim } from '../../text/verbatim.ts';
  import '../styles/stage.css';
  import Definition from '../language/Definition.svelte';
  import Spelling from '../language/Spelling.svelte';

  interface Props {
    session: Session;
    room: RoomView;
    /** In an attempt: what it is an attempt at, and the player's place there. */
    trial?: { title: string; place: string };
  }

  let { session, room, trial }: Props = $props();

  const me = $derived(session.me);
  const answer = $derived(room.answer ?? '');
  const winner = $derived(roundWinner(room));
  const teamLine = $derived(teamVerdict(room, me));
  const steps = $derived(trial ? [] : podiumSteps(room));
  const showsTrack = $derived(isMatchInPlay(room) && racerCount(room) > 1);
  const out = $derived(me && knockedOutText(room, me));
  const isWide = new MediaQuery('min-width: 44rem');

  const ownLine = $derived.by(() => {
    if (!me) return '';
    if (session.tooLate?.round === room.round)
      return `${verbatim(session.tooLate.word.toUpperCase())} did not reach the server in time.`;
    if (trial) return '';
    if (isFinal(room) && me.match?.place)
      return me.match.place > 1 || teamLine
        ? `You finished ${ordinal(me.match.place)} of ${room.match?.placed}.`
        : '';
    if (out) return '';
    if (!isRacer(me)) return whyWatching(room, me);
    if (isEliminationInPlay(room)) return stillInText(room);
    if (!winner || (winner === me && !teamLine)) return '';
    if (!offersOf(room).hasPoints)
      return hasSolved(me) ? `You came ${ordinal(me.place ?? 0)} of ${racerCount(room)}.` : '';
    return hasSolved(me)
      ? `You came ${ordinal(me.place ?? 0)} of ${racerCount(room)}, for ${counted(me.points, 'point')}.`
      : 'No points for you this round.';
  });
</script>

<div class={['verdict stage', { split: steps.length > 0 || showsTrack }]} style:--letters={answer.length}>
  <div class="words">
    {#if isLongMatch(room) && !isFinal(room)}<p class="tag">{roundTitle(room)}</p>{/if}
    {#if trial}<p class="tag">{trial.title}</p>{/if}
    <div class="headline">
      {#if me && hasSolved(me) && steps.length === 0 && !showsTrack}<Avatar player={me} />{/if}
      <h1 tabindex="-1" aria-describedby="answer" {@attach takeFocus}>
        <Sentence text={resultsVerdict(room, me)} />
      </h1>
    </div>
    <p id="answer" class="muted small">
      {room.hostWord && !offersOf(room).isAttempt ? 'The host’s word was' : 'The word was'}<Spelling
        {answer}
        spelling={room.spelling}
      />
    </p>
    <div aria-hidden="true">
      <Word word={answer} marks={'G'.repeat(answer.length)} turns="colour" offset={-5} />
    </div>
    <Definition text={room.definition} />
    {#if ownLine}<p class="own"><Sentence text={ownLine} /></p>{/if}
    {#if trial}<p class="own place" role="status">{trial.place}</p>{/if}
    {#if out}<p class={['out', { fresh: me?.match?.outInRound === room.match?.round }]}>
        <b>{out.title}</b> <span class="small">{out.reason}</span>
      </p>{/if}
    {#if steps.length > 0 && room.match && FORMATS[room.match.format].eliminates}
      <p class="muted small">{KNOCKOUT_ORDER}</p>
    {/if}
  </div>
  {#if steps.length > 0}
    <Podium {steps} />
  {:else if showsTrack}
    <div class="finish" style:--racers={racerCount(room)}>
      <Track {room} meId={me?.id} size={isWide.current ? 'wide' : 'strip'} />
    </div>
  {/if}
</div>

<style>
  .verdict {
    --tile: min(clamp(1.875rem, 5vh, 3.5rem), 74vw / var(--letters));
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    justify-items: center;
    padding: 0 var(--space-3) calc(var(--chequer) - 1px);
    text-align: center;
  }

  /* A spotlight's rays. */
  .verdict::before {
    position: absolute;
    inset: -1px;
    z-index: -1;
    border-radius: inherit;
    background: repeating-conic-gradient(
      at var(--light, 50%) 100%,
      rgb(255 255 255 / 6%) 0 6deg,
      transparent 0 12deg
    );
    content: '';
  }

  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    justify-items: center;
    width: 100%;
    padding-block: var(--space-4);
    text-wrap: balance;
  }

  .split .words {
    padding-bottom: 0;
  }

  .headline {
    --avatar-size: calc(2.75 * var(--unit));
    display: flex;
    gap: var(--space-3);
    align-items: center;
  }

  h1 {
    overflow-wrap: anywhere;
    font-style: italic;
    animation: arrive 500ms var(--spring);
  }

  .own {
    margin-top: var(--space-1);
    font-size: var(--text-s);
    font-weight: 600;
  }

  /* Its line is kept for it while the standings are on their way. */
  .place {
    min-height: 1.4em;
    font-size: var(--text-l);
  }

  .out {
    display: grid;
    font-size: var(--text-s);
    line-height: 1.25;
  }

  .fresh {
    margin-top: var(--space-2);
    padding: var(--space-2) var(--space-4);
    border: 2px solid var(--signal);
    border-radius: var(--radius-m);
    background: var(--track-ink);
    font-size: var(--text-l);
    animation: stamp 400ms 900ms var(--spring) backwards;
  }

  .finish {
    width: 100%;
    height: calc(min(var(--racers) + 1, 5) * 1.375 * var(--unit));
    margin-bottom: var(--space-3);
    border-radius: var(--radius-s);
    box-shadow: 0 0 0 2px var(--track-ink);
  }

  @media (min-width: 44rem), (min-width: 32rem) and (orientation: landscape) {
    .verdict {
      --tile: min(clamp(1.875rem, 6vh, 3.5rem), 30vw / var(--letters), 21rem / var(--letters));
      padding-inline: var(--space-5);
    }

    .split {
      --light: 74%;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      column-gap: var(--space-5);
      align-items: end;
      padding-top: var(--space-4);
    }

    .split .words {
      align-self: center;
      padding-block: 0 var(--space-4);
    }

    h1 {
      font-size: clamp(var(--text-xl), 4.6vh, 2.5rem);
    }

    .own:not(.place) {
      font-size: clamp(var(--text-s), 2.4vh, var(--text-l));
    }

    .split:has(.finish) {
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    }

    .finish {
      align-self: center;
      height: calc(min(var(--racers) + 1, 7) * 2 * var(--unit));
      margin-bottom: var(--space-4);
      border-radius: var(--radius-m);
    }
  }

  @keyframes arrive {
    from {
      opacity: 0;
      scale: 0.7;
    }
  }

  @keyframes stamp {
    from {
      opacity: 0;
      rotate: -6deg;
      scale: 0.6;
    }
  }
</style>
