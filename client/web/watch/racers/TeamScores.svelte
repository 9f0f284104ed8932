<script lang="ts">
  import type { RoomView } from '../../../../shared/protocol/views.ts';
  import { teamTable } from '../../../model/teams.ts';
  import { ordinal } from '../../../text/numbers.ts';
  import { shortTeamName, teamPointsText } from '../../../text/room/teams.ts';

  let { room }: { room: RoomView } = $props();

  const teams = $derived(teamTable(room));
</script>

{#if teams.length > 0}<ol aria-label="Teams">
    {#each teams as { team, rank, points } (team)}
      <li style:background="var(--team-{team})">
        <small>{ordinal(rank)}</small>
        <span>{shortTeamName(team)}</span>
        <strong>{teamPointsText(points)}</strong>
      </li>
    {/each}
  </ol>{/if}

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 8.5em), 1fr));
    gap: 0.35em;
    font-size: var(--team-size, 1em);
  }

  li {
    display: flex;
    gap: 0.4em;
    align-items: baseline;
    padding: 0.15em 0.6em;
    border-radius: 0.5em;
    color: var(--on-medal);
    font-weight: 600;
  }

  strong {
    margin-left: auto;
    font-variant-numeric: tabular-nums;
    font-weight: 800;
  }
</style>
