<script lang="ts">
  import { untrack } from 'svelte';
  import type { RoomView } from '../../../../shared/protocol/views.ts';
  import { byStanding, isMatchInPlay, racersOf, roundWinner } from '../../../model/standings.ts';
  import { climbText, OUT_REASONS } from '../../../text/broadcast.ts';
  import Confetti from '../../feedback/Confetti.svelte';
  import RoomBar from '../../room/RoomBar.svelte';
  import type { Session } from '../../session/session.svelte.ts';
  import TeamLists from '../lobby/TeamLists.svelte';
  import Pages from '../paging/Pages.svelte';
  import RacerCard from '../racers/RacerCard.svelte';
  import TeamScores from '../racers/TeamScores.svelte';
  import Highlight from './Highlight.svelte';
  import { resultsStory } from './results-story.svelte.ts';
  import BigPodium from './BigPodium.svelte';
  import BigTable from './BigTable.svelte';
  import ResultsBanner from './ResultsBanner.svelte';
  import ResultsFooter from './ResultsFooter.svelte';
  import '../../styles/stage.css';
  import '../big-screen.css';

  let { session, room, wasWatched }: { session: Session; room: RoomView; wasWatched: boolean } = $props();

  /** Up to this many racers all have their boards shown. Of more, only the best three do. */
  const MAX_BOARDS = 6;
  const BEST_BOARDS = 3;
  /** Beyond this many lines, the table takes most of the width. */
  const MAX_SHORT_TABLE = 40;

  const story = untrack(() => resultsStory(() => room, wasWatched));
  const { verdict, table, climbs, steps, best, out, reveal, showsOut } = $derived(story());
  const { times } = $derived(reveal);

  const racers = $derived(byStanding(racersOf(room)));
  const isFew = $derived(table.lines.length <= MAX_BOARDS);
  const boards = $derived.by(() => {
    if (isFew) return racers;
    return steps.length > 0 || out.length > 0 ? [] : racers.slice(0, BEST_BOARDS);
  });
  const winner = $derived(steps.length > 0 ? null : roundWinner(room));
  const seat = $derived(isMatchInPlay(room) ? null : session.joinSignSeat);

  // A shuffle, or another number of teams, puts the new teams where the podium was.
  const lineUp = $derived([room.teams.length, room.teamShuffles].join());
  const lineUpAtFirst = untrack(() => lineUp);
  const showsNextTeams = $derived(room.teams.length > 0 && lineUp !== lineUpAtFirst);

  function timeLeft(): number | null {
    const [nextAt, now] = [room.match?.nextAt, session.connection.now()];
    return nextAt && now ? nextAt - now : null;
  }
</script>

{#snippet boardRow()}
  <section
    class={['boards', reveal.at(steps.length > 0 ? times.table : times.verdict)]}
    aria-label="Finished boards"
  >
    {#each boards as player (player.id)}
      <RacerCard {player} words={player.words} wordLength={room.wordLength} maxGuesses={room.maxGuesses} />
    {/each}
  </section>
{/snippet}

<RoomBar {session} {room} />
<main
  class={[
    'big-screen fills',
    { few: isFew, long: table.lines.length > MAX_SHORT_TABLE, podium: steps.length > 0 },
  ]}
  style:--letters={room.answer?.length}
>
  <ResultsBanner {room} {verdict} {reveal} {winner} {seat} />

  <div class="feature">
    {#if showsNextTeams}
      <h2>Teams for the next race</h2>
      <TeamLists {room} />
    {:else if steps.length > 0}
      <BigPodium {steps} {reveal} />
    {:else if boards.length > 0}
      {@render boardRow()}
    {/if}
    {#if best.length > 0}
      <div class={['climbers', reveal.at(times.climbers[0])]} style:--count={best.length}>
        <Pages
          title="Climbers"
          items={best}
          key={({ line }) => line.player.id}
          item={{ width: 12, height: 3 }}
          scale={[0.72, 1.05]}
        >
          {#snippet children({ line, passed }, turn)}
            <Highlight
              player={line.player}
              text={climbText(passed, line.rank)}
              class={reveal.at(times.climbers[turn])}
            />
          {/snippet}
        </Pages>
      </div>
    {/if}
    {#if out.length > 0}
      <div class={['out', reveal.at(times.table)]}>
        <Pages
          title="Knocked out"
          items={out}
          key={({ id }) => id}
          item={{ width: 11.5, height: 3 }}
          scale={[0.72, 1.4]}
          isHeld={!reveal.has()}
          {timeLeft}
        >
          {#snippet children(player, turn)}
            <Highlight
              {player}
              text={OUT_REASONS[player.match?.outBecause ?? 'missed']}
              class={reveal.at(times.knockedOut[turn])}
              isOut
            />
          {/snippet}
        </Pages>
      </div>
    {/if}
  </div>

  <div class={['tables', reveal.at(times.table)]}>
    <TeamScores {room} />
    <div class="table" style:--count={table.lines.length}>
      <BigTable {room} {...table} {climbs} {showsOut} {timeLeft} isHeld={!reveal.has(times.table)} />
    </div>
    {#if isFew && steps.length > 0}{@render boardRow()}{/if}
  </div>
</main>
<ResultsFooter {session} {room} />
{#if wasWatched && steps.length > 0 && reveal.has(times.verdict)}<Confetti />{/if}

<style>
  main {
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1.35fr);
  }

  main.big-screen {
    column-gap: 1em;
  }

  main.long {
    grid-template-columns: minmax(0, 1fr) minmax(0, 2fr);
  }

  main.few {
    grid-template-columns: minmax(0, 1.7fr) minmax(0, 1fr);
  }

  main.few.podium {
    grid-template-columns: minmax(0, 1fr) minmax(0, 1.1fr);
  }

  h2 {
    font-size: 1em;
  }

  .feature,
  .tables {
    display: flex;
    flex-direction: column;
    gap: 0.6em;
    min-height: 0;
  }

  .feature > :global(.stage),
  .table,
  .boards,
  .out {
    flex: 1;
    min-height: 0;
  }

  .podium.few .table {
    flex: none;
    height: min(55%, 2em + var(--count) * 3.6em);
  }

  .boards {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    grid-template-columns: repeat(auto-fit, minmax(5.5em, 1fr));
    gap: 0.5em;
  }

  .feature .boards:has(> :global(:nth-child(5))) {
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }

  .feature .climbers {
    flex: none;
    height: calc(2em + var(--count) * 3.3em);
  }

  .few .feature :is(.climbers, .out) {
    flex: none;
    height: 5.8em;
  }

  .tables {
    --team-size: 1.1em;
  }

  /* Under the table, in a window this low, their letters could not be read. */
  @media (max-height: 40rem) {
    .tables .boards {
      display: none;
    }

    .podium.few .table {
      flex: 1;
    }
  }
</style>
