<script lang="ts">
  import type { PlayerView } from '../../../../shared/protocol/views.ts';
  import { isStillRacing } from '../../../model/broadcast/spotlight.ts';
  import { hasSolved } from '../../../model/standings.ts';
  import { describeBoard } from '../../../text/broadcast.ts';
  import { numberText } from '../../../text/numbers.ts';
  import ColourBoard from '../../board/ColourBoard.svelte';
  import Avatar from '../../ui/player/Avatar.svelte';
  import PlaceBadge from '../../ui/player/PlaceBadge.svelte';
  import type { Caster } from '../caster/caster.svelte.ts';
  import TeamMark from '../racers/TeamMark.svelte';
  import WholeName from '../racers/WholeName.svelte';

  interface Props {
    player: PlayerView;
    progress: number;
    maxGuesses: number;
    caster: Caster | null;
  }

  let { player, caster, ...figures }: Props = $props();
  const { progress, maxGuesses } = $derived(figures);

  const board = $derived(caster?.boardOf(player));
  const label = $derived(describeBoard(board?.player ?? player, maxGuesses, board?.words, board?.left));
  const isRacing = $derived(isStillRacing(player));
</script>

{#snippet line()}
  {#if isRacing}<i style:scale="{progress} 1"></i>{/if}
  <Avatar {player} />
  <WholeName {player} />
  {#if player.team !== null}<TeamMark team={player.team} />{/if}
  {#if board?.player.rows[0]}
    {const wordLength = $derived(board.player.rows[0].length)}
    <span class="row" translate="no" style:width="{wordLength * 0.95}em">
      <ColourBoard
        rows={board.player.rows.slice(-1)}
        words={board.words.slice(-1)}
        {wordLength}
        maxGuesses={1}
      />
    </span>
  {/if}
  {#if hasSolved(player)}
    <PlaceBadge place={player.place} />
  {:else}
    <span class="count">
      {typeof board?.left === 'number'
        ? numberText(board.left)
        : isRacing
          ? `${player.rows.length}/${maxGuesses}`
          : '–'}
    </span>
  {/if}
{/snippet}

{#if caster}
  <button
    class="line"
    aria-label={label}
    aria-pressed={caster.followedId === player.id}
    onclick={() => caster.follow(player.id)}
  >
    {@render line()}
  </button>
{:else}
  <div class={['line', { muted: !isRacing && !hasSolved(player) }]} role="img" aria-label={label}>
    {@render line()}
  </div>
{/if}

<style>
  .line {
    --avatar-size: 1.4em;
    position: relative;
    display: flex;
    gap: 0.3em;
    align-items: center;
    padding: 0 0.2em;
    border-radius: 0.45em;
    background: var(--surface);
    text-align: start;
    isolation: isolate;
  }

  [aria-pressed='true'] {
    box-shadow: inset 0 0 0 0.12em var(--accent);
  }

  i {
    position: absolute;
    inset: 0;
    z-index: -1;
    border-radius: inherit;
    background: var(--accent-soft);
    transform-origin: left;
  }

  .row {
    flex: none;
    height: 1em;
  }

  .count {
    flex: none;
    min-width: 2.9em;
    font-size: 0.875em;
    text-align: center;
  }

  /* A phone with enlarged text. The letters are on the racer's board. */
  @media (max-width: 19rem) {
    .row {
      display: none;
    }
  }
</style>
