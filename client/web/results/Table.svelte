<script lang="ts">
  import type { TableLine } from '../../model/standings.ts';
  import { ABSENCE_NAMES } from '../../text/room/players.ts';
  import { colourOf } from '../characters/look.ts';
  import Avatar from '../ui/player/Avatar.svelte';
  import Name from '../ui/player/Name.svelte';
  import TeamTag from '../ui/player/TeamTag.svelte';

  interface Props {
    title: string;
    note: string;
    lines: TableLine[];
    myId?: string;
    /** The running table counts wins. A match's table shows who is out. */
    showsWins?: boolean;
  }

  let { title, note, lines, myId, showsWins = false }: Props = $props();

  const id = $props.id();

  const SHOWN_AT_FIRST = 10;
  let showsAll = $state(false);

  const shown = $derived(
    lines.filter(({ player }, index) => showsAll || index < SHOWN_AT_FIRST || player.id === myId),
  );
  const mostPoints = $derived(Math.max(1, ...lines.map(({ points }) => points)));
</script>

<section class="card stack" aria-labelledby={id}>
  <h2 {id}>{title} <span class="muted small">{note}</span></h2>
  <table>
    <thead>
      <tr class="muted small">
        <th scope="col" class="rank"><span class="sr-only">Rank</span></th>
        <th scope="col">Player</th>
        {#if showsWins}<th scope="col" class="number">Wins</th>{/if}
        <th scope="col" class="number">Points</th>
      </tr>
    </thead>
    <tbody>
      {#each shown as { player, rank, points } (player.id)}
        <tr class={{ mine: player.id === myId }}>
          <td class="place">{rank}</td>
          <th scope="row">
            <div class="player">
              <Avatar {player} />
              <div class="name">
                <Name name={player.name} bot={player.bot} />
                {#if player.match?.team !== undefined}<TeamTag team={player.match.team} />{/if}
                {#if !showsWins && player.match?.outInRound}
                  <span class="tag">out in round {player.match.outInRound}</span>
                {/if}
                {#if player.presence !== 'here'}<span class="tag">{ABSENCE_NAMES[player.presence]}</span>{/if}
              </div>
              <div class="bar" style:--colour={colourOf(player)} style:--share={points / mostPoints}></div>
            </div>
          </th>
          {#if showsWins}<td class="number">{player.totals.wins}</td>{/if}
          <td class="number points">{points}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if shown.length < lines.length}
    <button class="button" onclick={() => (showsAll = true)}>Show all {lines.length} players</button>
  {/if}
</section>

<style>
  section {
    gap: var(--space-1);
    padding-inline: var(--space-2);
  }

  h2 {
    padding-inline: var(--space-2);
  }

  h2 span {
    font-weight: 400;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
    table-layout: fixed;
  }

  th,
  td {
    padding: calc(0.375 * var(--unit)) 0;
    font-weight: 500;
    text-align: start;
  }

  .rank {
    width: 2rem;
  }

  .place {
    font-weight: 800;
    text-align: center;
  }

  .number {
    width: 3.25rem;
    text-align: end;
  }

  .player {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 3px var(--space-2);
    align-items: center;
  }

  .player > :global(.avatar) {
    grid-row: span 2;
  }

  .name {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-2);
    align-items: center;
    line-height: 1.25;
  }

  /* As long as the player's share of the most points. */
  .bar {
    width: max(6px, var(--share) * 100%);
    height: 6px;
    border-radius: var(--round);
    background: var(--colour);
    box-shadow: inset 0 0 0 1px rgb(23 17 63 / 18%);
    transform-origin: left;
    animation: grow 700ms 300ms ease-out backwards;
  }

  tr > :last-child {
    box-sizing: content-box;
    padding-inline-end: var(--space-2);
  }

  .points,
  .mine th {
    font-weight: 700;
  }

  .mine > * {
    background: var(--accent-soft);
    color: var(--accent);
  }

  .mine > :first-child {
    border-radius: var(--radius-s) 0 0 var(--radius-s);
  }

  .mine > :last-child {
    border-radius: 0 var(--radius-s) var(--radius-s) 0;
  }

  @keyframes grow {
    from {
      scale: 0 1;
    }
  }

  @media (max-width: 30rem) {
    thead tr {
      font-size: var(--text-xs);
    }
  }

  /* A phone with enlarged text. */
  @media (max-width: 19rem) {
    .number {
      width: 2.25rem;
    }

    .player {
      --avatar-size: 0px;
      column-gap: 0;
    }
  }
</style>
