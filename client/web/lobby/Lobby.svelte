<script lang="ts">
  import { Eye, Users } from 'lucide';
  import type { RoomView } from '../../../shared/protocol/views.ts';
  import { offersOf } from '../../model/kinds.ts';
  import { playerCount } from '../../model/standings.ts';
  import { counted } from '../../text/numbers.ts';
  import { preferences } from '../storage/preferences.svelte.ts';
  import LetterNotices from '../room/LetterNotices.svelte';
  import RenamedNote from '../room/RenamedNote.svelte';
  import RoomBar from '../room/RoomBar.svelte';
  import RoomRules from '../room/RoomRules.svelte';
  import type { Session } from '../session/session.svelte.ts';
  import StartAction from '../room/StartAction.svelte';
  import JoinSign from '../invite/JoinSign.svelte';
  import ActionBar from '../ui/ActionBar.svelte';
  import Icon from '../ui/Icon.svelte';
  import { takeFocus } from '../navigation/take-focus.ts';
  import ChangeName from '../join/ChangeName.svelte';
  import AddBot from './AddBot.svelte';
  import Invite from '../invite/Invite.svelte';
  import PlayerList from './PlayerList.svelte';
  import TeamsOnDemand from './TeamsOnDemand.svelte';

  let { session, room }: { session: Session; room: RoomView } = $props();

  const seat = $derived(session.state.seat);
  const isHost = $derived(session.isHost);
</script>

<RoomBar {session} {room} />
<main class={{ watching: !seat }}>
  <div class="heading">
    <h1 tabindex="-1" {@attach takeFocus}>
      {#if !seat}You’re watching{:else if session.isBigScreen}Join the race{:else if isHost}Your room is ready{:else if session.me?.sitsOut}You’re
        watching{:else}You’re on the grid{/if}
    </h1>
    <RoomRules {session} {room} />
    <LetterNotices {room} />
    <RenamedNote {session} {room} />
  </div>
  {#if seat && session.isBigScreen && !preferences.streamer}
    <JoinSign {seat} isLarge />
  {:else if seat}
    <section class="card invite" aria-label="Invite friends"><Invite {seat} /></section>
  {/if}
  <!-- A player wants to see who is here. The host first needs someone to come. -->
  <section class={['card stack', { first: !isHost }]} aria-labelledby="players">
    <div class="counts">
      <h2 id="players">{counted(playerCount(room), 'player')}</h2>
      {#if room.spectators > 0}<span class="muted small">
          <Icon of={Eye} size={16} />{counted(room.spectators, 'watching', 'watching')}
        </span>{/if}
    </div>
    {#if room.teams.length > 0}
      <TeamsOnDemand {session} {room} />
    {:else}
      <PlayerList {session} {room} players={room.players} myId={session.me?.id} />
    {/if}
    {#if room.players.length === 1 && seat}<p class="muted small">
        Friends show up here as they join.
        {#if isHost && playerCount(room) === 1}You can also race alone.{/if}
      </p>{/if}
    <ChangeName />
    {#if isHost && offersOf(room).hasSettings && !session.isBigScreen}<AddBot {session} {room} />{/if}
  </section>
</main>
<ActionBar>
  <!-- On a small phone the list is out of sight, and the host still needs to know who has come. -->
  {#if isHost}<span class="player-count" aria-hidden="true">
      <Icon of={Users} size={20} />{playerCount(room)}
    </span>{/if}
  <StartAction {session} {room} />
</ActionBar>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    align-content: start;
    align-items: start;
    max-width: var(--page-width);
    margin: 0 auto;
    padding: var(--space-2) var(--space-4) var(--space-5);
  }

  .heading {
    display: grid;
    grid-column: 1 / -1;
    gap: var(--space-1);
    order: -2;
    text-align: center;
  }

  .player-count {
    padding: 0 var(--space-2);
    font-size: var(--text-l);
    font-weight: 700;
  }

  .player-count,
  .counts,
  .counts span {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    justify-content: space-between;
  }

  @media (max-width: 43.99rem) {
    .first {
      order: -1;
    }
  }

  @media (min-width: 44rem) {
    main {
      grid-template-columns: minmax(0, 26rem) minmax(0, 1fr);
      gap: var(--space-4);
      padding-top: max(0rem, 14vh - 5rem);
    }

    main.watching {
      grid-template-columns: minmax(0, 40rem);
      justify-content: center;
    }
  }
</style>
