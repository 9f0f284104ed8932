<script lang="ts">
  import type { PlayerView } from '../../../../shared/protocol/views.ts';
  import { splitName } from '../../../text/room/players.ts';
  import BotMark from './BotMark.svelte';

  let { name, bot = null }: { name: string; bot?: PlayerView['bot'] } = $props();

  const [stem, number] = $derived(splitName(name));
</script>

<bdi translate="no"><BotMark {bot} /><span class="one-line">{stem}</span>{number}</bdi>

<style>
  bdi {
    display: inline-flex;
    align-items: center;
    min-width: 0;
    max-width: 100%;
    white-space: pre;
  }
</style>
