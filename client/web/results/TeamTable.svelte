<script lang="ts">
  import type { TeamLine } from '../../model/teams.ts';
  import { teamName, teamPointsText } from '../../text/room/teams.ts';
  import Avatar from '../ui/player/Avatar.svelte';

  let { lines, myTeam }: { lines: TeamLine[]; myTeam?: number } = $props();

  const id = $props.id();

  const MAX_FACES = 4;
  const mostPoints = $derived(Math.max(1, ...lines.map(({ points }) => points)));
</script>

<section class="card stack" aria-labelledby={id}>
  <h2 {id}>Teams</h2>
  <ol>
    {#each lines as { team, rank, points, players } (team)}
      <li style:--colour="var(--team-{team})" style:--share={points / mostPoints}>
        <b>{rank}</b>
        <span class="name">
          {teamName(team)}
          {#if team === myTeam}<span class="tag accent">you</span>{/if}
        </span>
        <span class="faces">
          {#each players.slice(0, MAX_FACES) as player (player.id)}<Avatar {player} />{/each}
        </span>
        <b class="points">{teamPointsText(points)}</b>
      </li>
    {/each}
  </ol>
  <p class="muted small">A team scores the average of its racers’ points.</p>
</section>

<style>
  section,
  ol {
    display: grid;
    gap: var(--space-2);
  }

  li {
    --avatar-size: calc(1.5 * var(--unit));
    display: grid;
    grid-template-columns: 1em minmax(0, 1fr) auto minmax(2.5em, auto);
    gap: 3px var(--space-2);
    align-items: center;
    font-variant-numeric: tabular-nums;
  }

  /* As long as the team's share of the most points. */
  li::after {
    grid-column: 2 / -1;
    width: max(10px, var(--share) * 100%);
    height: 10px;
    border-radius: var(--round);
    background: var(--colour);
    content: '';
    forced-color-adjust: none;
  }

  .name {
    font-weight: 600;
  }

  .faces {
    display: flex;
  }

  .faces > :global(*) {
    margin-inline-start: calc(-0.3 * var(--unit));
    box-shadow: 0 0 0 2px var(--surface);
  }

  .points {
    text-align: end;
  }

  /* A phone with enlarged text. */
  @media (max-width: 19rem) {
    .faces > :global(*) {
      display: none;
    }
  }
</style>
