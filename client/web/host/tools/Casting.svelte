<script lang="ts">
  import { castPath } from '../../../../shared/protocol/codes.ts';
  import type { RoomView, SeatMessage } from '../../../../shared/protocol/views.ts';
  import { offersOf } from '../../../model/kinds.ts';
  import { isBetweenRounds } from '../../../model/standings.ts';
  import { problemText } from '../../../text/problems.ts';
  import Confirm from '../../dialogs/Confirm.svelte';
  import type { Session } from '../../session/session.svelte.ts';
  import CopyButton from '../../share/CopyButton.svelte';
  import { shareOrigin } from '../../share/links.ts';
  import OverlayLink from '../../invite/OverlayLink.svelte';
  import { preferences } from '../../storage/preferences.svelte.ts';
  import Switch from '../../ui/Switch.svelte';

  let { session, room, seat }: { session: Session; room: RoomView; seat: SeatMessage } = $props();

  let castCode = $state('');
  let isAsking = $state(false);
  let error = $state('');

  const { connection } = $derived(session);
  const isCast = $derived(room.isCast);
  const mayStart = $derived(isBetweenRounds(room) && (offersOf(room).hasSettings || room.round > 0));
  const link = $derived(shareOrigin(seat) + castPath(castCode));

  async function start() {
    const ack = await connection.startCasting();
    error = ack.ok ? '' : problemText(ack.error);
    if (ack.ok) castCode = ack.castCode;
  }

  async function stop() {
    const ack = await connection.send('cast', { isOn: false });
    error = ack.ok ? '' : problemText(ack.error);
  }

  $effect(() => {
    if (!isCast) castCode = '';
  });
</script>

<Switch
  label="Caster’s link"
  note={isCast || mayStart
    ? 'Lets a commentator see the word and all letters.'
    : 'You can turn it on after this round.'}
  checked={isCast || isAsking}
  disabled={!isCast && !mayStart}
  onchange={(isOn) => (isOn ? (isAsking = true) : stop())}
/>
{#if isCast}
  <div class="link stack">
    <p class="small">
      <b>This link gives away the word.</b> Send it only to someone who is not racing. Turning it off ends the link.
    </p>
    {#if castCode}
      {#if !session.isBigScreen}<input
          class="field"
          aria-label="Address of the caster’s page"
          readonly
          value={preferences.streamer ? 'Hidden in streamer mode' : link}
          onfocus={({ currentTarget }) => currentTarget.select()}
        />{/if}
      <CopyButton text={link} label="Copy caster’s link" />
      <OverlayLink {link} label="Copy caster’s overlay link" />
    {:else}
      <button class="button" onclick={start}>Get the link again</button>
    {/if}
  </div>
{/if}
{#if error}<p class="error" role="alert">{error}</p>{/if}

{#if isAsking}
  <Confirm
    title="Cast this room?"
    text="Whoever has the caster’s link sees the word and everyone’s letters while they race, and so does anyone who sees their screen or stream. Every player is told that the room is being cast."
    action="Start casting"
    onconfirm={() => void start()}
    onclose={() => (isAsking = false)}
  />
{/if}

<style>
  .link {
    gap: var(--space-2);
    margin-top: var(--space-2);
    padding: var(--space-3);
    border-radius: var(--radius-m);
    background: var(--sunken);
  }

  input {
    text-overflow: ellipsis;
  }
</style>
