<script lang="ts">
  import { untrack } from 'svelte';
  import type { RoomView } from '../../../../shared/protocol/views.ts';
  import { countdownSeconds } from '../../../model/round/round-time.ts';
  import { hasSolved, racersOf } from '../../../model/standings.ts';
  import { teamTable } from '../../../model/teams.ts';
  import { roundTitle } from '../../../text/room/match.ts';
  import Clue from '../../race/Clue.svelte';
  import RoundClock from '../../race/RoundClock.svelte';
  import type { Session } from '../../session/session.svelte.ts';
  import Track from '../../track/Track.svelte';
  import { Caster } from '../caster/caster.svelte.ts';
  import CastWord from '../caster/CastWord.svelte';
  import Spotlight from '../live/Spotlight.svelte';
  import TeamScores from '../racers/TeamScores.svelte';

  let { session, room }: { session: Session; room: RoomView } = $props();

  const BOARDS = 3;

  const caster = untrack(() => (session.isCaster ? new Caster(session) : null));
  const racers = $derived(racersOf(room));
</script>

<div class="plate title">
  <h1>{roundTitle(room)}</h1>
  <RoundClock {session} {room} />
  {#if room.isPaused}
    <p>Paused</p>
  {:else if room.phase === 'countdown'}
    <p>Starts in {countdownSeconds(room, session.now)}</p>
  {:else}
    <p>Solved: {racers.filter(hasSolved).length} of {racers.length}</p>
  {/if}
  {#if caster && !room.isPaused}<CastWord {caster} />{/if}
  {#if room.clue && !room.isPaused}<Clue clue={room.clue} />{/if}
  {#if teamTable(room).length > 0}<div class="teams" style:width="{room.teams.length * 9}em">
      <TeamScores {room} />
    </div>{/if}
</div>
<div class="race" inert={room.isPaused}>
  <div class="track"><Track {room} size="broadcast" /></div>
  <div class="boards" style:--boards={Math.min(BOARDS, racers.length)}>
    <Spotlight {room} {caster} count={BOARDS} isBare />
  </div>
</div>

<style>
  .teams {
    max-width: 100%;
    font-size: 0.85em;
  }

  .race {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
  }

  .race[inert] {
    visibility: hidden;
    opacity: 0;
  }

  .race > div {
    height: 12em;
  }

  .track {
    flex: 1 1 22em;
  }

  /* Fewer and taller lanes, which survive a stream's compression. */
  @media (min-width: 90rem) {
    .track > :global(*) {
      zoom: 1.4;
    }
  }

  .boards {
    flex: 0 1 calc(var(--boards) * 9.5em);
    min-width: 0;
  }
</style>
