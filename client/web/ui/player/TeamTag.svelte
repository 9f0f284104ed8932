<script lang="ts">
  import { shortTeamName } from '../../../text/room/teams.ts';

  let { team }: { team: number } = $props();
</script>

<span class="tag" style:background="var(--team-{team})">{shortTeamName(team)}</span>

<style>
  .tag {
    color: var(--on-medal);
  }
</style>
