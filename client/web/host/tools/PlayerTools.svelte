<script lang="ts">
  import { Crown, UserX } from 'lucide';
  import type { Ack } from '../../../../shared/protocol/errors.ts';
  import type { PlayerView, RoomView, SeatMessage } from '../../../../shared/protocol/views.ts';
  import type { RoomConnection } from '../../../connection/room-connection.ts';
  import { decidesMatch } from '../../../model/leaving.ts';
  import { HOST_QUESTIONS } from '../../../text/host/questions.ts';
  import { ABSENCE_NAMES } from '../../../text/room/players.ts';
  import { announce } from '../../feedback/announcer.svelte.ts';
  import Icon from '../../ui/Icon.svelte';
  import Avatar from '../../ui/player/Avatar.svelte';
  import Name from '../../ui/player/Name.svelte';
  import AfterRemoval from './AfterRemoval.svelte';
  import { askToHandOver, type Question } from '../questions.ts';
  import RealNamesSwitch from '../RealNamesSwitch.svelte';
  import { forgetRemoved, rememberRemoved, removedFrom, type RemovedPlayer } from './removed-players.ts';
  import { verbatim } from '../../../text/verbatim.ts';

  interface Props {
    connection: RoomConnection;
    room: RoomView;
    seat: SeatMessage;
    ask: (question: Question) => void;
    /** Waits for a command's answer, and shows a refusal. */
    act: (ack: Promise<Ack>) => Promise<Ack>;
  }

  let { connection, room, seat, ask, act }: Props = $props();

  let remembered = $derived(removedFrom(seat.watchCode));
  let justRemoved = $state.raw<RemovedPlayer | null>(null);
  let showsRealNames = $state(false);
  /** By id, as they were when the host asked. */
  let typedNames = $state.raw(new Map<string, string | null>());

  const others = $derived(room.players.filter(({ id }) => id !== seat.playerId));
  const removed = $derived(remembered.filter(({ id }) => !room.players.some((player) => player.id === id)));

  async function showRealNames(isOn: boolean) {
    showsRealNames = isOn;
    if (!isOn) return;
    const asked = connection.report();
    await act(asked);
    const ack = await asked;
    if (ack.ok) typedNames = new Map(ack.report.pupils.map(({ id, typedName }) => [id, typedName]));
    else showsRealNames = false;
  }

  function remove(target: PlayerView) {
    const { id, name, bot } = target;
    const send = () => connection.send('remove', { playerId: id });
    const question = { id: 'remove', ...HOST_QUESTIONS.remove(room, target) } as const;
    if (bot) return decidesMatch(room, target) ? ask({ ...question, run: send }) : void act(send());

    const player = { watchCode: seat.watchCode, id, name };
    async function run() {
      // Before the answer, which a reload may never see. Nobody who has a seat is listed.
      rememberRemoved(player);
      const ack = await send();
      remembered = removedFrom(player.watchCode);
      if (ack.ok) justRemoved = player;
      return ack;
    }
    ask({ ...question, run });
  }

  async function readmit(player: RemovedPlayer) {
    if (!(await act(connection.readmit(player.id))).ok) return;
    forgetRemoved(player);
    remembered = removedFrom(player.watchCode);
    announce(`${verbatim(player.name)} can come back in.`);
  }
</script>

{#if others.length > 0}
  {#if room.settings.privateNames}<RealNamesSwitch checked={showsRealNames} onchange={showRealNames} />{/if}
  <ul aria-label="Players">
    {#each others as player (player.id)}
      <li>
        <span class="who">
          <Avatar {player} />
          <span class="names">
            {#if showsRealNames && room.settings.privateNames && typedNames.has(player.id)}
              {const typedName = $derived(typedNames.get(player.id))}
              {#if typedName}<b><bdi translate="no">{typedName}</bdi></b>{:else}<i class="muted">
                  No real name given
                </i>{/if}
            {/if}
            <Name name={player.name} bot={player.bot} />
          </span>{#if player.presence !== 'here'}<span class="tag">
              {ABSENCE_NAMES[player.presence]}
            </span>{/if}
        </span>
        {#if player.presence !== 'left' && !player.bot}
          <button
            class="icon-button"
            aria-label="Make {player.name} the host"
            title="Make host"
            onclick={() => ask(askToHandOver(connection, room, player))}
          >
            <Icon of={Crown} size={20} />
          </button>
        {/if}
        <button
          class="icon-button remove"
          aria-label="Remove {player.name}"
          title="Remove"
          onclick={() => remove(player)}
        >
          <Icon of={UserX} size={20} />
        </button>
      </li>
    {/each}
  </ul>
{/if}

{#if removed.length > 0}
  <section aria-labelledby="removed">
    <h3 id="removed" class="label">Removed</h3>
    <ul>
      {#each removed as player (player.id)}
        <li>
          <span class="who muted"><Name name={player.name} bot={null} /></span>
          <button class="button" aria-label="Undo removing {player.name}" onclick={() => readmit(player)}>
            Undo
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/if}

{#if justRemoved}
  <AfterRemoval
    name={justRemoved.name}
    isLocked={room.isLocked}
    onundo={() => justRemoved && void readmit(justRemoved)}
    onlock={() => void act(connection.send('lock', { isLocked: true }))}
    onclose={() => (justRemoved = null)}
  />
{/if}

<style>
  li,
  .who {
    display: flex;
    align-items: center;
  }

  li {
    border-top: 1px solid var(--line);
  }

  .who {
    --avatar-size: calc(1.5 * var(--unit));
    flex: 1;
    gap: var(--space-2);
    min-width: 0;
    font-weight: 500;
  }

  .names {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
    line-height: 1.2;
  }

  .remove {
    color: var(--danger);
  }

  .button {
    margin-block: var(--space-1);
  }
</style>
