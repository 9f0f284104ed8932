<script lang="ts">
  import { Bot, History } from 'lucide';
  import type { PlayerView } from '../../../../shared/protocol/views.ts';
  import { botLabel } from '../../../text/room/players.ts';
  import Icon from '../Icon.svelte';

  // A person can call themselves "Hard Bot", so a name alone cannot mark a bot.
  let { bot }: { bot: PlayerView['bot'] } = $props();
</script>

{#if bot}
  <span role="img" aria-label={botLabel(bot)} title={botLabel(bot)}>
    {#if bot === 'recording'}<Icon of={History} size="1.1em" />{:else}<Icon of={Bot} size="1.1em" />{/if}
  </span>
{/if}

<style>
  span {
    display: inline-flex;
    flex: none;
    margin-inline-end: 0.2em;
    color: var(--accent);
  }
</style>
