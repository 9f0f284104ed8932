<script lang="ts">
  import type { TrialResult, TrialStandings } from '../../../shared/trials/standings.ts';
  import { numberText, ordinal, plural, raceTime } from '../../text/numbers.ts';
  import PlaceBadge from '../ui/player/PlaceBadge.svelte';
  import PlayerTable from './PlayerTable.svelte';

  let { standings, title = 'Table' }: { standings: TrialStandings; title?: string } = $props();

  const { table, players, you } = $derived(standings);
  const isPastTable = $derived(you !== null && !table.some(({ isYou }) => isYou));
  const note = $derived(
    players > 0 ? plural(players, `${numberText(players)} raced`, `${numberText(players)} raced`) : '',
  );
</script>

{#snippet figures({ guesses, timeMs }: TrialResult)}
  {#if timeMs === null}
    <td class="muted small" colspan="2">Not solved</td>
  {:else}
    <td>{guesses}</td>
    <td>{raceTime(timeMs)}</td>
  {/if}
{/snippet}

{#snippet estimate()}
  {#if you}
    <th scope="row" colspan="2">
      {#if you.place === null}You{:else}You, about {ordinal(you.place)}{/if}
    </th>
    {@render figures(you)}
  {/if}
{/snippet}

<PlayerTable
  {title}
  {note}
  lines={table}
  headings={['Guesses', 'Time']}
  showAllLabel={table.length < players ? `Show the best ${table.length}` : `Show all ${table.length}`}
  {figures}
  ownRow={isPastTable ? estimate : undefined}
>
  {#snippet place({ place })}<PlaceBadge {place} />{/snippet}
  {#if table.length === 0}<p class="muted">Nobody has finished yet.</p>{/if}
</PlayerTable>
