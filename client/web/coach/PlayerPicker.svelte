<script lang="ts">
  import type { ReplayPlayer } from '../../../shared/protocol/replay.ts';
  import type { Review } from '../../../shared/solver/review.ts';
  import { counted, ordinal } from '../../text/numbers.ts';
  import { botLabel } from '../../text/room/players.ts';
  import Avatar from '../ui/player/Avatar.svelte';
  import Name from '../ui/player/Name.svelte';
  import { EXTRA_LINE_STYLE, type Featured } from './chart/line-styles.ts';
  import ChartLine from './chart/ChartLine.svelte';

  interface Props {
    players: ReplayPlayer[];
    featured: Featured[];
    reviews: ReadonlyMap<string, Review>;
    myId?: string;
    chosenId?: string;
    onchoose: (playerId: string) => void;
  }

  let { players, featured, reviews, myId, chosenId, onchoose }: Props = $props();

  const id = $props.id();
  const hidden = $derived(players.length - featured.length);
  // The list must stay while it is in use, also when the choice gives the last hidden player a line.
  const hasCrowd = $derived(hidden > 0 || featured.some(({ lineStyle }) => lineStyle === EXTRA_LINE_STYLE));

  function figures(review: Review | undefined): string {
    if (!review) return 'Reviewing…';
    if (review.skill === null) return 'No guesses';
    return review.luck === null ? `Skill ${review.skill}` : `Skill ${review.skill} · Luck ${review.luck}`;
  }
</script>

<div class="key" role="group" aria-label="Player to review">
  {#each featured as { player, lineStyle } (player.id)}
    <button aria-pressed={player.id === chosenId} onclick={() => onchoose(player.id)}>
      <svg width="56" height="16" aria-hidden="true">
        <ChartLine {lineStyle} path="M0 8H48" points={[{ x: 48, y: 8 }]} isBold={player.id === chosenId} />
      </svg>
      <span class="who">
        <Avatar {player} />
        <Name name={player.name} />
        {#if player.id === myId}<span class="tag accent">you</span>{/if}
        {#if player.bot}<span class="tag">{botLabel(player.bot)}</span>{/if}
      </span>
      <span class="muted small">{figures(reviews.get(player.id))}</span>
    </button>
  {/each}
</div>

{#if hasCrowd}
  <div class="anyone">
    <label class="label" for={id}>Review anyone</label>
    <select
      {id}
      class="field"
      value={chosenId}
      onchange={({ currentTarget }) => onchoose(currentTarget.value)}
    >
      {#each players as { id: playerId, name, place } (playerId)}
        <option value={playerId} translate="no">
          {name} ({place === null ? 'not solved' : ordinal(place)})
        </option>
      {/each}
    </select>
    {#if hidden > 0}<p class="muted small">The faint lines show {counted(hidden, 'other player')}.</p>{/if}
  </div>
{/if}

<style>
  .key {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 13.5rem), 1fr));
    gap: var(--space-1);
  }

  button {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    column-gap: var(--space-2);
    align-items: center;
    min-height: var(--target);
    padding: var(--space-1) var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius-s);
    background: var(--surface);
    line-height: 1.25;
    text-align: start;
  }

  [aria-pressed='true'] {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
  }

  svg {
    grid-row: span 2;
  }

  .who {
    --avatar-size: 1.25rem;
    display: flex;
    gap: var(--space-1);
    align-items: center;
    font-weight: 600;
  }

  .anyone {
    display: grid;
    gap: var(--space-1);
  }
</style>
