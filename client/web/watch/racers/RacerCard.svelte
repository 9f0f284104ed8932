<script lang="ts">
  import type { PlayerView } from '../../../../shared/protocol/views.ts';
  import { isOneLetterAway } from '../../../model/round/progress.ts';
  import { hasSolved } from '../../../model/standings.ts';
  import { describeBoard, answersLeftText } from '../../../text/broadcast.ts';
  import { statusText } from '../../../text/room/players.ts';
  import ColourBoard from '../../board/ColourBoard.svelte';
  import Avatar from '../../ui/player/Avatar.svelte';
  import PlaceBadge from '../../ui/player/PlaceBadge.svelte';
  import TeamMark from './TeamMark.svelte';
  import WholeName from './WholeName.svelte';

  interface Props {
    player: PlayerView;
    wordLength: number;
    maxGuesses: number;
    words?: readonly (string | undefined)[];
    /** How many answers their clues still allow. */
    left?: number | null;
  }

  let { player, words, left = null, ...size }: Props = $props();
  // A prop such as `room.wordLength` counts as changed by every patch. Derived, it does not redraw the board.
  const { wordLength, maxGuesses } = $derived(size);
  const rows = $derived(player.rows);
  const isClose = $derived(isOneLetterAway(player));
</script>

<div class="frame" role="img" aria-label={describeBoard(player, maxGuesses, words, left)}>
  <div class={['racer', { solved: hasSolved(player), close: isClose }]}>
    <div class="who"><Avatar {player} /><WholeName {player} /></div>
    {#if player.team !== null}<div class="team"><TeamMark team={player.team} /></div>{/if}
    <div class="board" translate="no"><ColourBoard {rows} {words} {wordLength} {maxGuesses} /></div>
    <div class="status">
      {#if hasSolved(player)}<PlaceBadge place={player.place} />{/if}
      {#if left !== null}
        <strong class={{ alert: isClose }}>{answersLeftText(left)}</strong>
      {:else if isClose}
        <strong class="alert">One letter away</strong>
      {:else}
        <span class="muted">{statusText(player, maxGuesses)}</span>
      {/if}
    </div>
  </div>
</div>

<style>
  .frame {
    container-type: size;
  }

  .racer {
    --avatar-size: 2em;
    position: relative;
    display: grid;
    grid-template: 'who' auto 'board' minmax(0, 1fr) 'status' auto / minmax(0, 1fr);
    gap: 0.4em;
    height: 100%;
    padding: 0.5em;
    border: 0.12em solid var(--line);
    border-radius: 0.8em;
    background: var(--surface);
    font-size: clamp(0.8em, min(9cqw, 8cqh), 1.3em);
  }

  .solved {
    border-color: var(--right);
  }

  .close {
    border-color: var(--accent);
  }

  .who,
  .status {
    display: flex;
    gap: 0.1em 0.4em;
    align-items: center;
  }

  .who {
    grid-area: who;
  }

  /* On the card's edge, so that no board is smaller for its team's longer name. */
  .team {
    position: absolute;
    inset: -0.55em 0.7em auto auto;
    display: flex;
    line-height: 1.2;
  }

  .board {
    grid-area: board;
  }

  .status {
    flex-wrap: wrap;
    grid-area: status;
    justify-content: center;
    min-height: 1.6em;
    font-size: 0.9em;
    font-variant-numeric: tabular-nums;
    font-weight: 500;
    text-align: center;
  }

  .alert {
    padding: 0.05em 0.6em;
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.9em;
  }

  /* A tall card has room for a larger picture, above the name. */
  @container (max-aspect-ratio: 5/9) {
    .racer {
      --avatar-size: clamp(2em, 100cqh - 155cqw, 50cqw);
      --name-align: center;
      text-align: center;
    }

    .who {
      flex-direction: column;
    }

    .who > :global(.whole-name) {
      flex: none;
    }
  }

  /* A wide card has its racer beside the board. */
  @container (min-aspect-ratio: 5/4) {
    .racer {
      --avatar-size: min(32cqh, 26cqw);
      --name-align: center;
      grid-template: 'who board' minmax(0, 2fr) 'status board' minmax(0, 1fr) / minmax(0, 1fr) minmax(
          0,
          1.1fr
        );
      padding: 0.6em;
      font-size: clamp(0.8em, min(5cqw, 10cqh), 1.8em);
      text-align: center;
    }

    .who {
      flex-direction: column;
      gap: 0.4em;
      align-self: end;
    }

    .status {
      align-self: start;
    }
  }
</style>
