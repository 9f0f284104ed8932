<script lang="ts">
  import type { RoomView } from '../../../../shared/protocol/views.ts';
  import { counted } from '../../../text/numbers.ts';
  import { teamName } from '../../../text/room/teams.ts';
  import Entrants from './Entrants.svelte';

  /** Who races for which team in the next match. */
  let { room }: { room: RoomView } = $props();
</script>

<div class="teams" style:--columns={room.teams.length === 4 ? 2 : Math.min(3, room.teams.length)}>
  {#each { length: room.teams.length }, team (team)}
    {const members = $derived(room.players.filter((player) => player.team === team && !player.sitsOut))}
    <div class="team" style:border-color="var(--team-{team})">
      <Entrants {room} title={teamName(team)} note={counted(members.length, 'player')} players={members} />
    </div>
  {/each}
</div>

<style>
  .teams {
    display: grid;
    flex: 1;
    grid-auto-rows: minmax(0, 1fr);
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0.7em;
    min-height: 0;
  }

  .team {
    min-height: 0;
    padding: 0.6em;
    border-width: 0.5em 0.12em 0.12em;
    border-style: solid;
    border-radius: 1em;
    background: var(--surface);
    font-size: 1.1em;
  }
</style>
