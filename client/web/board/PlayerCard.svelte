<script lang="ts">
  import type { PlayerView } from '../../../shared/protocol/views.ts';
  import { isOneLetterAway } from '../../model/round/progress.ts';
  import { hasSolved, isIdle } from '../../model/standings.ts';
  import { describeProgress, idleText, statusText } from '../../text/room/players.ts';
  import { sideColourOf } from '../characters/look.ts';
  import Avatar from '../ui/player/Avatar.svelte';
  import Name from '../ui/player/Name.svelte';
  import PlaceBadge from '../ui/player/PlaceBadge.svelte';
  import ColourBoard from './ColourBoard.svelte';

  interface Props {
    player: PlayerView;
    wordLength: number;
    maxGuesses: number;
    isRoomy: boolean;
  }

  let { player, wordLength, maxGuesses, isRoomy }: Props = $props();

  const rows = $derived(player.rows);
</script>

<div
  class={['player', { roomy: isRoomy, solved: hasSolved(player), close: isOneLetterAway(player) }]}
  style:--colour={sideColourOf(player)}
  style:--tint={player.team === null ? '16%' : '50%'}
  role="img"
  aria-label={describeProgress(player, maxGuesses)}
>
  <div class="face"><Avatar {player} /></div>
  <div class="name"><Name name={player.name} bot={player.bot} /></div>
  <div class={['board', { idle: isIdle(player) }]} translate="no">
    <ColourBoard {rows} words={player.words} {wordLength} {maxGuesses} />
  </div>
  <div class="status">
    {#if hasSolved(player)}<span class="badge"><PlaceBadge place={player.place} /></span>{/if}
    {#if isRoomy}
      <span class="one-line">{statusText(player, maxGuesses)}</span>
    {:else if isIdle(player)}
      <span class="tag">{idleText(player)}</span>
    {/if}
  </div>
</div>

<style>
  .player {
    position: relative;
    display: grid;
    --avatar-size: clamp(0.875rem, 27cqw, 1.5rem);
    grid-template: 'name name' 1.15em 'face board' minmax(0, 1fr) / auto minmax(0, 1fr);
    gap: 1px;
    height: 100%;
    padding: 2px 2px 3px;
    border: 1px solid var(--line);
    border-radius: var(--radius-s);
    background: linear-gradient(
        to top,
        color-mix(in srgb, var(--colour) var(--tint), transparent),
        transparent 70%
      )
      var(--surface);
    font-size: var(--text-xs);
    text-align: center;
  }

  .solved {
    border-color: var(--right);
    box-shadow: inset 0 0 0 1px var(--right);
  }

  .close {
    border-color: var(--ink);
    box-shadow: inset 0 0 0 1px var(--ink);
  }

  .face {
    grid-area: face;
  }

  .name {
    display: flex;
    grid-area: name;
    align-items: center;
    justify-content: center;
    font-weight: 600;
    line-height: 1.15;
  }

  .board {
    grid-area: board;
  }

  .idle {
    opacity: 0.45;
    /* A reload should not make a board blink. */
    transition: opacity 300ms 600ms;
  }

  .status {
    position: absolute;
    bottom: -0.3em;
    left: -1px;
    display: flex;
  }

  .tag,
  .badge > :global(*) {
    box-shadow: 0 0 0 1px var(--line);
  }

  .tag {
    padding: 0 0.35em;
    line-height: 1.25;
    font-size: inherit;
  }

  .badge {
    display: flex;
    font-size: 0.95em;
    animation: land 400ms var(--spring);
  }

  /* With no room for a name, the character says whose board it is. */
  @container card (max-height: 3.5rem) and (max-width: 6.5rem) {
    .player {
      grid-template-rows: 0 minmax(0, 1fr);
    }

    .name {
      opacity: 0;
    }
  }

  @container card (min-width: 6.5rem) and (min-aspect-ratio: 1.6) {
    .player {
      --avatar-size: min(50cqh, 2.25rem);
      grid-template: 'face board' minmax(0, 1fr) 'name board' auto / minmax(0, 1fr) 78cqh;
      padding: 3px var(--space-1);
      font-size: clamp(var(--text-xs), 8cqw, var(--text-s));
    }

    .face {
      place-self: center;
    }

    .status {
      inset: 3px auto auto 3px;
    }
  }

  /* A name beside the board has little width, so it takes a second line. */
  @container card (min-width: 6.5rem) and (min-aspect-ratio: 1.6) and (min-height: 4rem) {
    .player:not(.roomy) .name :global(.one-line) {
      max-height: 2.3em;
      white-space: normal;
    }
  }

  .roomy {
    --avatar-size: 1.75em;
    grid-template: 'name name' 1.5em 'board board' minmax(0, 1fr) 'face status' 1.75em / auto minmax(0, 1fr);
    gap: var(--space-1);
    padding: var(--space-2);
    border-radius: var(--radius-m);
    font-size: clamp(var(--text-s), var(--card-width) / 14, var(--text-xl));
  }

  .roomy .status {
    position: static;
    grid-area: status;
    justify-content: end;
    gap: var(--space-1);
    align-items: center;
    color: var(--muted);
    font-size: 0.875em;
  }

  @keyframes land {
    from {
      scale: 0.3;
    }
  }
</style>
