<script lang="ts">
  import type { RoomView } from '../../../../shared/protocol/views.ts';
  import { offersOf } from '../../../model/kinds.ts';
  import { secondsToPublicStart } from '../../../model/round/round-time.ts';
  import { playerCount } from '../../../model/standings.ts';
  import { counted } from '../../../text/numbers.ts';
  import ShuffleTeams from '../../lobby/ShuffleTeams.svelte';
  import { takeFocus } from '../../navigation/take-focus.ts';
  import RoomBar from '../../room/RoomBar.svelte';
  import RoomRules from '../../room/RoomRules.svelte';
  import StartAction from '../../room/StartAction.svelte';
  import type { Session } from '../../session/session.svelte.ts';
  import JoinSign from '../../invite/JoinSign.svelte';
  import { preferences } from '../../storage/preferences.svelte.ts';
  import Notices from '../Notices.svelte';
  import BigFooter from '../BigFooter.svelte';
  import Entrants from './Entrants.svelte';
  import TeamLists from './TeamLists.svelte';
  import '../../styles/stage.css';
  import '../big-screen.css';

  let { session, room }: { session: Session; room: RoomView } = $props();

  const seat = $derived(preferences.streamer ? null : session.state.seat);
  const players = $derived(room.players.filter(({ sitsOut }) => !sitsOut));
  const seconds = $derived(room.lobbyEndsAt === null ? null : secondsToPublicStart(room, session.now));
</script>

<RoomBar {session} {room} />
<main class={['big-screen fills', { signed: seat }]}>
  <div class="welcome">
    <div class="heading stage">
      <h1 tabindex="-1" {@attach takeFocus}>
        {#if seat}Join the race{:else if session.isBigScreen}Starting soon{:else if session.isCaster}You’re
          casting{:else}You’re watching{/if}
      </h1>
      <Notices {room} />
    </div>
    <RoomRules {session} {room} />
    {#if seat}<JoinSign {seat} isLarge />{/if}
  </div>
  {#if room.teams.length > 0}
    <TeamLists {room} />
  {:else}
    <div class="players"><Entrants {room} title={counted(playerCount(room), 'player')} {players} /></div>
  {/if}
</main>
<BigFooter {session}>
  {#snippet start()}<ShuffleTeams {session} {room} />{/snippet}
  {#if offersOf(room).next !== 'room'}
    <StartAction {session} {room} />
  {:else if seconds === null}
    <p class="muted">Waiting for a player</p>
  {:else}
    <p role="timer">The race starts in {seconds}</p>
  {/if}
</BigFooter>

<style>
  main {
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  main.signed {
    grid-template: minmax(0, 1fr) / 22em minmax(0, 1fr);
  }

  .welcome {
    display: flex;
    flex-direction: column;
    gap: 0.7em;
  }

  .heading {
    padding: 0.8em 0.6em calc(var(--chequer) + 0.7em);
    display: grid;
    flex: 1 0 auto;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
    align-content: center;
    justify-items: center;
    text-align: center;
  }

  h1 {
    font-size: 2.6em;
    transform: skewX(-10deg);
  }

  /* The QR code gives way to long rules, and to the notices of a cast or of peek. */
  .signed .welcome > :global(section) {
    --text-xl: 2.4em;
    flex: 0 1 22em;
    grid-template-rows: minmax(0, 1fr) auto;
    width: 100%;
    min-height: 0;
  }

  .signed .welcome > :global(section > svg) {
    width: auto;
    height: 100%;
  }

  .players {
    min-height: 0;
    padding: 0.6em 0.9em;
    border: 1px solid var(--line);
    border-radius: 1em;
    background: var(--surface);
    font-size: 1.2em;
  }
</style>
