<script lang="ts">
  import type { LeagueView } from '../../../../shared/trials/league.ts';
  import { seasonEndText, seasonTitle } from '../../../text/trials/league.ts';
  import PlayerTable from '../../trials/PlayerTable.svelte';

  let { view }: { view: LeagueView } = $props();
</script>

<PlayerTable
  title={seasonTitle(view.date)}
  note={seasonEndText(view.date)}
  lines={view.season}
  headings={['Days', 'Points']}
  showAllLabel={`Show all ${view.season.length}`}
>
  {#snippet place({ place, points })}<span class="rank muted">{points > 0 ? place : '–'}</span>{/snippet}
  {#snippet figures({ played, points })}
    <td>{played}</td>
    <td><b>{points}</b></td>
  {/snippet}
  <p class="muted small">Finding a day’s word scores one point, plus one for each player you beat.</p>
</PlayerTable>

<style>
  .rank {
    display: inline-block;
    min-width: 2ch;
  }
</style>
