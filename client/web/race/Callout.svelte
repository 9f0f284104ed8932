<script lang="ts">
  import { untrack } from 'svelte';
  import type { PlayerView, RoomView } from '../../../shared/protocol/views.ts';
  import { isOneLetterAway } from '../../model/round/progress.ts';
  import { secondsToShow } from '../../model/round/round-time.ts';
  import { secondsLeftText } from '../../text/numbers.ts';
  import { oneLetterAwayText } from '../../text/race/race.ts';
  import { announce } from '../feedback/announcer.svelte.ts';
  import { cue } from '../feedback/cues.ts';
  import { paced } from '../pacing/paced.svelte.ts';
  import type { Session } from '../session/session.svelte.ts';
  import Avatar from '../ui/player/Avatar.svelte';
  import Sentence from '../ui/Sentence.svelte';

  // What someone who is still guessing should know at once. It goes under their board, where it hides nothing.
  let { session, room, rivals }: { session: Session; room: RoomView; rivals: PlayerView[] } = $props();

  const LAST_SECONDS = 10;
  const SECONDS_WITH_A_TICK = 5;
  const MAX_FACES = 3;

  const seconds = $derived(
    room.endsAt === null || session.now === null ? Infinity : secondsToShow(room, session.now),
  );
  const shown = paced(
    () => rivals,
    () => rivals.length,
  );
  const close = $derived(
    shown.current.filter((rival) => rival.presence !== 'left' && isOneLetterAway(rival)),
  );
  const isAnyClose = $derived(close.length > 0);

  // Only the first is announced: a full room must not drown out one's own game.
  let hasWarned = false;
  $effect(() => {
    if (!isAnyClose || hasWarned) return;
    hasWarned = true;
    untrack(() => {
      announce(oneLetterAwayText(close));
      cue('rivalClose');
    });
  });

  $effect(() => {
    if (seconds > 0 && seconds <= SECONDS_WITH_A_TICK) untrack(() => cue('tick'));
  });
</script>

<div class="callout" aria-hidden="true">
  {#if seconds <= LAST_SECONDS}
    {#key seconds}<p class="late">{secondsLeftText(seconds)}</p>{/key}
  {:else if isAnyClose}
    <p>
      <span class="faces">
        {#each close.slice(0, MAX_FACES) as player (player.id)}<Avatar {player} />{/each}
      </span>
      <span class="text"><Sentence text={oneLetterAwayText(close)} /></span>
    </p>
  {/if}
</div>
{#if seconds <= LAST_SECONDS}<div class="edges"></div>{/if}

<style>
  .callout {
    display: flex;
    justify-content: center;
    height: 100%;
    contain: size layout;
    will-change: transform;
    pointer-events: none;
  }

  p {
    --avatar-size: 1.45em;
    display: flex;
    gap: 0.4em;
    align-items: center;
    min-width: 0;
    padding: 0 0.8em 0 0.15em;
    border-radius: var(--round);
    background: var(--ink);
    color: var(--page);
    font-size: min(var(--text-s), 5.2cqw);
    font-weight: 700;
    line-height: 1.2;
    animation: arrive 450ms var(--spring);
  }

  .faces {
    display: flex;
  }

  .faces > :global(* + *) {
    margin-inline-start: -0.4em;
  }

  /* A long name is cut, and the rest of the sentence stays. */
  .text {
    display: flex;
    min-width: 0;
    white-space: pre;
  }

  .text > :global(bdi) {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .late {
    padding: 0 1em;
    background: var(--danger);
    font-variant-numeric: tabular-nums;
    animation: beat 400ms ease-out;
  }

  .edges {
    position: fixed;
    inset: 0;
    z-index: -1;
    box-shadow: inset 0 0 12vmin 1vmin var(--signal);
    opacity: 0.4;
    pointer-events: none;
    animation: throb 1s 10 ease-out;
  }

  @keyframes arrive {
    from {
      opacity: 0;
      translate: -3rem;
    }
  }

  @keyframes beat {
    from {
      scale: 1.15;
    }
  }

  @keyframes throb {
    from {
      opacity: 0.85;
    }
  }
</style>
