<script lang="ts">
  import { Bot } from 'lucide';
  import { BOT_LEVELS, MAX_BOTS, type BotLevel } from '../../../shared/protocol/settings.ts';
  import type { RoomView } from '../../../shared/protocol/views.ts';
  import { BOT_LEVEL_NAMES } from '../../text/room/bots.ts';
  import type { Session } from '../session/session.svelte.ts';
  import Choice from '../ui/Choice.svelte';
  import Icon from '../ui/Icon.svelte';

  let { session, room }: { session: Session; room: RoomView } = $props();

  /** The list last asked for, until the room shows it: a quick second tap must build on the first. */
  let bots = $derived(room.settings.bots);
  let addButton: HTMLElement;

  const level = $derived(bots.at(-1) ?? 'medium');

  async function set(wanted: BotLevel[]) {
    bots = wanted;
    const ack = await session.connection.send('configure', { settings: { bots: wanted } });
    if (!ack.ok) bots = room.settings.bots;
  }

  const add = () => bots.length < MAX_BOTS && set([...bots, level]);

  /** The level is that of the newest bot, so one tap adds a bot and a second makes it easier or harder. */
  const change = (chosen: BotLevel) => set([...bots.slice(0, -1), chosen]);

  function remove() {
    // The button goes with the last bot, and would take the focus with it.
    if (bots.length === 1) addButton.focus();
    void set(bots.slice(0, -1));
  }
</script>

<div class="stack">
  <div class="buttons">
    <button class="button" aria-disabled={bots.length >= MAX_BOTS} onclick={add} bind:this={addButton}>
      <Icon of={Bot} size={18} />Add bot
    </button>
    {#if bots.length > 0}<button class="button" onclick={remove}> Remove bot </button>{/if}
  </div>
  {#if bots.length > 0}
    <Choice
      legend={bots.length > 1 ? 'Level of the newest bot' : 'Bot level'}
      options={BOT_LEVELS}
      nameOf={(one) => BOT_LEVEL_NAMES[one]}
      value={level}
      onchange={change}
    />
  {/if}
</div>

<style>
  /* Add bot keeps its size, so that Remove bot never appears under the finger that pressed it. */
  .buttons {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }

  .button {
    padding: 0;
  }

  [aria-disabled='true'] {
    opacity: 0.45;
  }
</style>
