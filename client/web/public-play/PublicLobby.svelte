<script lang="ts">
  import type { RoomView } from '../../../shared/protocol/views.ts';
  import { secondsToPublicStart } from '../../model/round/round-time.ts';
  import { playerCount } from '../../model/standings.ts';
  import { ruleList } from '../../text/room/match.ts';
  import { counted } from '../../text/numbers.ts';
  import { rulesLine } from '../../text/results/trials.ts';
  import PlayerList from '../lobby/PlayerList.svelte';
  import { takeFocus } from '../navigation/take-focus.ts';
  import RoomBar from '../room/RoomBar.svelte';
  import type { Session } from '../session/session.svelte.ts';
  import OtherLanguage from '../language/OtherLanguage.svelte';
  import { currentSearch } from './search.svelte.ts';

  let { session, room }: { session: Session; room: RoomView } = $props();

  const search = currentSearch();
  const { me, now } = $derived(session);
  const players = $derived(room.players.toSorted((one, other) => Number(!other.bot) - Number(!one.bot)));
  const seconds = $derived(secondsToPublicStart(room, now));
</script>

<RoomBar {session} {room} />
<main class="stack">
  <div class="heading">
    <h1 tabindex="-1" {@attach takeFocus}>
      {room.lobbyEndsAt === null ? 'Waiting for a player' : 'The race is about to start'}
    </h1>
    <p class="seconds" role="timer" aria-label="Seconds to the start">{seconds ?? ''}</p>
    <p class="muted small">{rulesLine(ruleList(room))}</p>
  </div>
  <section class="card stack" aria-labelledby="players">
    <h2 id="players">{counted(playerCount(room), 'player')}</h2>
    <PlayerList {session} {room} {players} myId={me?.id} />
  </section>
  {#if players.some(({ bot }) => bot)}<p class="note muted small">
      Bots fill in when few people are around.
    </p>{/if}
  {#if search}<OtherLanguage current={room.language} onchoose={(code) => search.nextIn(code)} />{/if}
</main>

<style>
  main {
    gap: var(--space-4);
    max-width: 28rem;
    margin: 0 auto;
    padding: max(var(--space-2), 12vh - 4rem) var(--space-4) var(--space-5);
  }

  .heading,
  .note {
    text-align: center;
    text-wrap: balance;
  }

  .seconds {
    min-height: 1lh;
    color: var(--accent);
    font-size: min(5rem, 14vh);
    font-variant-numeric: tabular-nums;
    font-weight: 800;
    line-height: 1.25;
    transform: skewX(-10deg);
  }
</style>
