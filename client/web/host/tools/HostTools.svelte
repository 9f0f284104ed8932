<script lang="ts">
  import { roomPath } from '../../../../shared/protocol/codes.ts';
  import type { Ack } from '../../../../shared/protocol/errors.ts';
  import type { RoomView, SeatMessage } from '../../../../shared/protocol/views.ts';
  import type { NameRules } from '../../../model/name-modes.ts';
  import { problemText } from '../../../text/problems.ts';
  import Confirm from '../../dialogs/Confirm.svelte';
  import Dialog from '../../dialogs/Dialog.svelte';
  import { toHref } from '../../navigation/paths.ts';
  import { visibleHref } from '../../navigation/router.svelte.ts';
  import ReportButton from '../../report/ReportButton.svelte';
  import type { Session } from '../../session/session.svelte.ts';
  import { preferences } from '../../storage/preferences.svelte.ts';
  import { saveLastRoom } from '../../storage/recent-rooms.ts';
  import Switch from '../../ui/Switch.svelte';
  import NameChoice from '../NameChoice.svelte';
  import { askToRename, roomQuestions, type Question } from '../questions.ts';
  import Casting from './Casting.svelte';
  import PlayerTools from './PlayerTools.svelte';
  import SitOutSwitch from './SitOutSwitch.svelte';

  interface Props {
    session: Session;
    room: RoomView;
    seat: SeatMessage;
    onclose: () => void;
  }

  let { session, room, seat, onclose }: Props = $props();

  let question = $state.raw<Question | null>(null);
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
    <SitOutSwitch {session} onchange={(sitsOut) => act(connection.send('sit-out', { sitsOut }))} />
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
    <a class="button" href="{visibleHref(roomPath({ code: seat.code }))}?screen" target="_blank">
      Big screen
    </a>
    {#if room.tableRounds > 0}
      <ReportButton {session} {room} />
      <a class="button" href="{toHref(roomPath({ watchCode: seat.watchCode }))}/results.csv" download>
        Download CSV
      </a>
    {/if}
    {#each roomQuestions(connection, room, seat.code) as asked (asked.id)}<button
        class="button"
        onclick={() => (question = asked)}
      >
        {asked.action}
      </button>{/each}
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

  .actions > :global(.button) {
    padding: 0;
  }
</style>
