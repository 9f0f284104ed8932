<script lang="ts">
  import type { PlayerView, RoomView } from '../../../shared/protocol/views.ts';
  import { hasSolved, isEliminationInPlay } from '../../model/standings.ts';
  import { outcomeText, waitingText } from '../../text/room/players.ts';
  import { missedWordText } from '../../text/results/knockout.ts';
  import { ownVerdict } from '../../text/results/verdicts.ts';
  import type { Session } from '../session/session.svelte.ts';
  import ReactionPicker from '../reactions/ReactionPicker.svelte';
  import Avatar from '../ui/player/Avatar.svelte';
  import '../styles/stage.css';

  let { session, room, me }: { session: Session; room: RoomView; me: PlayerView } = $props();

  const isSolved = $derived(hasSolved(me));
  const isRacing = $derived(room.phase === 'racing');
</script>

<div class={['finished', isSolved ? 'stage' : 'card', { first: isSolved && me.place === 1 }]}>
  <div class="verdict">
    <div class="face"><Avatar player={me} /></div>
    <div>
      <h2>{ownVerdict(room, me, session.now)}</h2>
      <p class="small">{outcomeText(me, room.maxGuesses)}</p>
      {#if !isSolved && isRacing && isEliminationInPlay(room)}
        <p class="error">{missedWordText(room)}</p>
      {:else}
        <p class="muted small">{waitingText(room)}</p>
      {/if}
    </div>
  </div>
  {#if isRacing}<ReactionPicker {session} />{/if}
</div>

<style>
  .finished {
    --chequer: calc(0.625 * var(--unit));
    --avatar-size: clamp(3 * var(--unit), 8dvh, 4.5 * var(--unit));
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    height: calc(100% - var(--space-2));
    margin: 0 var(--space-2);
    padding: 0 var(--space-3);
    line-height: 1.25;
    animation: arrive 300ms ease-out;
  }

  .verdict {
    display: flex;
    gap: var(--space-4);
    align-items: center;
    justify-content: center;
  }

  .face {
    border-radius: 50%;
  }

  .stage .face {
    box-shadow: 0 0 0 3px var(--ring, var(--on-track));
    animation: cross 700ms var(--spring);
  }

  .first {
    --ring: var(--gold);
  }

  .first h2 {
    color: var(--gold);
  }

  h2 {
    font-size: clamp(var(--text-l), 3.2dvh, var(--text-xl));
    font-weight: 800;
    font-style: italic;
  }

  /* A phone with enlarged text. */
  @media (max-width: 19rem) {
    .finished {
      text-align: center;
    }

    .face {
      display: none;
    }
  }

  @keyframes arrive {
    from {
      opacity: 0;
      translate: 0 1rem;
    }
  }

  @keyframes cross {
    from {
      translate: -3rem;
      rotate: -200deg;
      scale: 0.4;
    }
  }
</style>
