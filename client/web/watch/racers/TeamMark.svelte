<script lang="ts">
  import { shortTeamName } from '../../../text/room/teams.ts';

  let { team }: { team: number } = $props();
</script>

<span style:background="var(--team-{team})">{shortTeamName(team)}</span>

<style>
  span {
    flex: none;
    padding: 0.1em 0.5em;
    border-radius: var(--round);
    color: var(--on-medal);
    font-size: 0.68em;
    font-weight: 700;
  }
</style>
