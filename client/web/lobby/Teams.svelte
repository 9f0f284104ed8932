<script lang="ts">
  import { untrack } from 'svelte';
  import type { RoomView } from '../../../shared/protocol/views.ts';
  import { teamMembers } from '../../model/teams.ts';
  import { counted } from '../../text/numbers.ts';
  import { problemText } from '../../text/problems.ts';
  import { joinTeamText, ownTeamText, teamName } from '../../text/room/teams.ts';
  import { announce } from '../feedback/announcer.svelte.ts';
  import type { Session } from '../session/session.svelte.ts';
  import PlayerList from './PlayerList.svelte';
  import ShuffleTeams from './ShuffleTeams.svelte';

  let { session, room }: { session: Session; room: RoomView } = $props();

  let error = $state('');

  const me = $derived(session.me);
  const myTeam = $derived(me?.team ?? null);

  $effect(() => {
    if (myTeam !== null) untrack(() => announce(ownTeamText(myTeam)));
  });

  async function join(team: number) {
    const ack = await session.connection.send('join-team', { team });
    error = ack.ok ? '' : problemText(ack.error);
  }
</script>

<div class="teams">
  {#each teamMembers(room) as players, team (team)}
    {const isMine = $derived(team === myTeam)}
    <div class="team" role="group" aria-label={teamName(team)} style:--team="var(--team-{team})">
      <div class="head">
        <h3>{teamName(team)}</h3>
        <span class="count small">{counted(players.filter(({ sitsOut }) => !sitsOut).length, 'player')}</span>
        <!-- It stays a button once joined, or the focus would be lost with it. -->
        {#if me}<button
            class="small"
            aria-label={isMine ? undefined : joinTeamText(team)}
            aria-disabled={isMine}
            onclick={() => isMine || join(team)}
          >
            <span>{isMine ? 'Your team' : 'Join'}</span>
          </button>{/if}
      </div>
      <div class="members">
        {#if players.length > 0}
          <PlayerList {session} {room} {players} myId={me?.id} />
        {:else}
          <p class="muted small">Nobody yet</p>
        {/if}
      </div>
    </div>
  {/each}
</div>
<ShuffleTeams {session} {room} />
{#if error}<p class="error" role="alert">{error}</p>{/if}

<style>
  .teams {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
    gap: var(--space-2);
  }

  .team {
    overflow: hidden;
    border: 2px solid var(--team);
    border-radius: var(--radius-m);
  }

  .head {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-2);
    align-items: center;
    min-height: var(--target);
    padding-inline: var(--space-3) var(--space-2);
    background: var(--team);
    color: var(--on-medal);
  }

  h3 {
    padding-block: var(--space-1);
    font-size: var(--text-m);
    font-weight: 800;
  }

  .count {
    margin-inline-end: auto;
  }

  .head button {
    min-height: var(--target);
    border-radius: var(--round);
    color: inherit;
    font-weight: 700;
    outline-color: var(--on-medal);
    outline-offset: -3px;
  }

  .head button span {
    display: block;
    padding: var(--space-1) var(--space-4);
    border: 2px solid;
    border-radius: inherit;
  }

  .head [aria-disabled='true'] {
    cursor: default;
  }

  .head [aria-disabled='true'] span {
    padding-inline: var(--space-2);
    border-color: transparent;
    background: var(--on-medal);
    color: var(--team);
  }

  .members {
    padding: var(--space-2) var(--space-3);
  }
</style>
