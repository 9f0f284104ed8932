<script lang="ts">
  import { roomPath } from '../../../../shared/protocol/codes.ts';
  import type { Ack } from '../../../../shared/protocol/errors.ts';
  import type { RoomView, SeatMessage } from '../../../../shared/protocol/views.ts';
  import { ownPlayer } from '../../../model/own-board.ts';
  import { problemText } from '../../../text/problems.ts';
  import { saveLastRoom } from '../../storage/recent-rooms.ts';
  import { preferences } from '../../storage/preferences.svelte.ts';
  import { visibleHref } from '../../navigation/router.svelte.ts';
  import type { Session } from '../../session/session.svelte.ts';
  import Confirm from '../../dialogs/Confirm.svelte';
  import Dialog from '../../dialogs/Dialog.svelte';
  import Switch from '../../ui/Switch.svelte';
  import Casting from './Casting.svelte';
  import NameChoice from '../NameChoice.svelte';
  import PlayerTools from './PlayerTools.svelte';
  import { askToRename, roomQuestions, type Question } from '../questions.ts';
  import { toHref } from '../../navigation/paths.ts';
  import type { NameRules } from '../../../model/name-modes.ts';
  import OnDemand from '../../dialogs/OnDemand.svelte';

  interface Props {
    session: Session;
    room: RoomView;
    seat: SeatMessage;
    onclose: () => void;
  }

  let { session, room, seat, onclose }: Props = $props();

  let question = $state.raw<Question | null>(null);
  let showsReport = $state(false);
  let error = $state('');

  const { connection } = $derived(session);

  // In streamer mode the link to the big screen names no room, and opens the last one saved.
  $effect(() => saveLastRoom(seat.code));

  async function act(ack: Promise<Ack>) {
    const reply = await ack;
    error = reply.ok ? '' : problemText(reply.error);
    return reply;
  }

  function setNames(settings: NameRules) {
    question = askToRename(connection, room, settings);
    if (!question) void act(connection.send('configure', { settings }));
  }
</script>

<Dialog title="Host tools" {onclose}>
  <div class="stack">
    <Switch
      label="Run the room without playing"
      checked={ownPlayer(session.state)?.sitsOut ?? false}
      onchange={(sitsOut) => act(connection.send('sit-out', { sitsOut }))}
    />
    <Switch
      label="Lock the room"
      note="Nobody new can take a seat."
      checked={room.isLocked}
      onchange={(isLocked) => act(connection.send('lock', { isLocked }))}
    />
    <Casting {session} {room} {seat} />
  </div>
  <NameChoice rules={{ ...room.settings, ...question?.settings }} onchange={setNames} />

  <div class="actions">
    {#each roomQuestions(connection, room, seat.code) as asked (asked.id)}<button
        class="button"
        onclick={() => (question = asked)}
      >
        {asked.action}
      </button>{/each}
    <a class="button" href="{visibleHref(roomPath({ code: seat.code }))}?screen" target="_blank">
      Big screen
    </a>
    {#if room.tableRounds > 0}
      <button class="button" onclick={() => (showsReport = true)}>Class report</button>
      <a class="button" href="{toHref(roomPath({ watchCode: seat.watchCode }))}/results.csv" download>
        Download CSV
      </a>
    {/if}
  </div>
  {#if error}<p class="error" role="alert">{error}</p>{/if}

  <PlayerTools {connection} {room} {seat} ask={(asked) => (question = asked)} {act} />
  <p class="muted small">
    {preferences.streamer
      ? 'Keep the room link to come back to it.'
      : 'Bookmark this room to come back to it.'}
    It keeps its table for 30 days after the last visit.
  </p>
</Dialog>

{#if showsReport}
  {const close = () => (showsReport = false)}
  <OnDemand script={import('../../report/RoomReport.svelte')} onclose={close}>
    {#snippet children({ default: RoomReport })}<RoomReport {connection} {room} onclose={close} />{/snippet}
  </OnDemand>
{/if}
{#if question}
  {#key question}
    <Confirm
      {...question}
      onconfirm={() => question && void act(question.run())}
      onclose={() => (question = null)}
    />
  {/key}
{/if}

<style>
  .stack {
    gap: 0;
  }

  .actions {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }

  .button {
    padding: 0;
  }
</style>
