<script lang="ts">
  import { untrack } from 'svelte';
  import type { RoomView } from '../../../shared/protocol/views.ts';
  import { botsOutText } from '../../text/lesson.ts';
  import { roundTitle, rulesInPlay, specialRules } from '../../text/room/match.ts';
  import { COUNTDOWN_SECONDS, countdownSeconds } from '../../model/round/round-time.ts';
  import { isLongMatch } from '../../model/standings.ts';
  import { cue } from '../feedback/cues.ts';
  import type { Session } from '../session/session.svelte.ts';
  import '../styles/stage.css';

  let { session, room }: { session: Session; room: RoomView } = $props();

  const caption = $derived(
    [...(isLongMatch(room) ? [roundTitle(room)] : []), ...specialRules(rulesInPlay(room))].join(' · '),
  );

  /** Someone who arrives in mid-race is not told to go. */
  const sawCountdown = untrack(() => room.phase === 'countdown');
  const left = $derived(room.phase === 'countdown' ? countdownSeconds(room, session.now) : 0);

  $effect(() => {
    const name = left === 0 ? 'go' : 'tick';
    if (sawCountdown) untrack(() => cue(name));
  });
</script>

{#if sawCountdown}
  <div class={['countdown stage', { go: left === 0 }]} aria-hidden="true">
    <div class="lights">
      {#each { length: COUNTDOWN_SECONDS }, light (light)}<i
          class={{ lit: light <= COUNTDOWN_SECONDS - left }}
        ></i>{/each}
    </div>
    {#if caption}<p class="small">{caption}</p>{/if}
    {#if botsOutText(room)}<p class="small">{botsOutText(room)}</p>{/if}
    {#key left}<strong>{left || 'Go!'}</strong>{/key}
  </div>
{/if}

<style>
  .countdown {
    position: absolute;
    top: 50%;
    left: 50%;
    z-index: 1;
    display: grid;
    gap: var(--space-2);
    justify-items: center;
    width: min(100%, 19rem);
    padding: min(var(--space-4), 2dvh) var(--space-3) calc(var(--chequer) + min(var(--space-2), 1dvh));
    box-shadow: var(--shadow);
    pointer-events: none;
    translate: -50% -50%;
  }

  .go {
    opacity: 0;
    animation: leave 450ms ease-in;
  }

  .lights {
    display: flex;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--round);
    background: var(--track-ink);
    box-shadow: 0 0 0 2px var(--track-line);
  }

  i {
    width: clamp(2 * var(--unit), 6dvh, 3.25 * var(--unit));
    aspect-ratio: 1;
    border-radius: 50%;
    background: radial-gradient(circle at 35% 30%, var(--track-line), transparent 55%)
      var(--glow, var(--track-deep));
    forced-color-adjust: none;
  }

  .lit {
    --glow: var(--signal);
    box-shadow: 0 0 1.1rem var(--glow);
  }

  .go .lit {
    --glow: var(--right);
  }

  p {
    font-weight: 600;
    text-align: center;
  }

  strong {
    color: var(--ink);
    font-size: clamp(3rem, 11dvh, 6rem);
    font-weight: 800;
    line-height: 1;
    transform: skewX(-10deg);
    animation: beat 300ms var(--spring);
  }

  @keyframes beat {
    from {
      scale: 0.6;
    }
  }

  @keyframes leave {
    from {
      opacity: 1;
    }
    to {
      opacity: 0;
      scale: 1.15;
    }
  }
</style>
