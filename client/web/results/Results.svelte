<script lang="ts">
  import type { RoomView } from '../../../shared/protocol/views.ts';
  import { offersOf } from '../../model/kinds.ts';
  import { isLongMatch, isMatchInPlay, matchTable, runningTable } from '../../model/standings.ts';
  import { teamTable } from '../../model/teams.ts';
  import { counted } from '../../text/numbers.ts';
  import AddBot from '../lobby/AddBot.svelte';
  import TeamsOnDemand from '../lobby/TeamsOnDemand.svelte';
  import NextRace from '../public-play/NextRace.svelte';
  import LetterNotices from '../room/LetterNotices.svelte';
  import RenamedNote from '../room/RenamedNote.svelte';
  import RoomBar from '../room/RoomBar.svelte';
  import RoomRules from '../room/RoomRules.svelte';
  import type { Session } from '../session/session.svelte.ts';
  import StartAction from '../room/StartAction.svelte';
  import JoinSign from '../invite/JoinSign.svelte';
  import ReactionPicker from '../reactions/ReactionPicker.svelte';
  import ActionBar from '../ui/ActionBar.svelte';
  import AfterRound from './AfterRound.svelte';
  import Newcomers from './Newcomers.svelte';
  import NextRound from './NextRound.svelte';
  import Places from './Places.svelte';
  import ShareResult from './ShareResult.svelte';
  import Table from './Table.svelte';
  import TeamTable from './TeamTable.svelte';
  import Verdict from './Verdict.svelte';
  import { botsOutText } from '../../text/lesson.ts';

  let { session, room, replacesKeyboard }: { session: Session; room: RoomView; replacesKeyboard: boolean } =
    $props();

  const me = $derived(session.me);
  const isMidMatch = $derived(isMatchInPlay(room));
  const teams = $derived(teamTable(room));
  /** After a room's first match the two tables would be the same. */
  const showsRunningTable = $derived(
    offersOf(room).next === 'round' &&
      room.tableRounds > 0 &&
      (!isLongMatch(room) || (!isMidMatch && room.tableRounds !== room.match?.round)),
  );
</script>

<RoomBar {session} {room} />
<LetterNotices {room} isBrief />
<main>
  <Verdict {session} {room} />
  <div class="stack">
    {#if me?.status === 'waiting' && !me.sitsOut}<RenamedNote {session} {room} />{/if}
    {#if !session.isBigScreen}<AfterRound {session} {room} />{/if}
    <Places {room} myId={me?.id} />
    {#if botsOutText(room)}<p class="muted small">{botsOutText(room)}</p>{/if}
    {#if !session.isBigScreen}<ReactionPicker {session} />{/if}
  </div>
  <div class={['stack', { first: isLongMatch(room) || teams.length > 0 }]}>
    {#if session.isBigScreen && !isMidMatch && session.joinSignSeat}<JoinSign
        seat={session.joinSignSeat}
      />{/if}
    {#if teams.length > 0}<TeamTable lines={teams} myTeam={me?.match?.team} />{/if}
    {#if isLongMatch(room)}
      <Table
        title="Match"
        note="after {counted(room.match?.round ?? 0, 'round')}"
        lines={matchTable(room)}
        myId={me?.id}
      />
    {/if}
    {#if showsRunningTable}
      <Table
        title="Table"
        note="after {counted(room.tableRounds, 'round')}"
        lines={runningTable(room)}
        myId={me?.id}
        showsWins
      />
    {/if}
    {#if !isMidMatch && room.teams.length > 0}
      <section class="card stack" aria-labelledby="next-teams">
        <h2 id="next-teams">Teams for the next race</h2>
        <TeamsOnDemand {session} {room} />
      </section>
    {:else}
      <Newcomers {room} myId={me?.id} />
    {/if}
    {#if !isMidMatch && offersOf(room).next === 'round'}<RoomRules {session} {room} />{/if}
    {#if !isMidMatch && session.isHost && !session.isBigScreen}<AddBot {session} {room} />{/if}
    {#if room.spectators > 0}<p class="watching muted small">
        {counted(room.spectators, 'watching', 'watching')}
      </p>{/if}
  </div>
</main>
<ActionBar {replacesKeyboard}>
  {#if room.match && isMidMatch}
    <NextRound {session} {room} match={room.match} />
  {:else}
    <ShareResult {session} {room} />
    {#if offersOf(room).next === 'room'}<NextRace hasRaced={me !== undefined} />{:else}<StartAction
        {session}
        {room}
      />{/if}
  {/if}
</ActionBar>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
    align-content: start;
    max-width: var(--page-width);
    margin: 0 auto;
    padding: var(--space-2) var(--space-4) var(--space-5);
  }

  .watching {
    text-align: center;
  }

  /* In a match the table matters more than the last round's boards. */
  @media (max-width: 43.99rem) {
    .first {
      grid-row: 2;
    }
  }

  @media (min-width: 44rem) {
    main {
      grid-template-columns: minmax(0, 1fr) clamp(17rem, 32%, 21rem);
    }
  }
</style>
