<script lang="ts">
  import { Eye, Radio } from 'lucide';
  import type { RoomView } from '../../../shared/protocol/views.ts';
  import { CAST_NOTICE, PEEK_NOTICE } from '../../text/race/letters.ts';
  import Icon from '../ui/Icon.svelte';
  import { botsOutText } from '../../text/lesson.ts';

  let { room }: { room: RoomView } = $props();
</script>

{#if room.isCast}<p>
    <Icon of={Radio} size="1.1em" />{CAST_NOTICE}
  </p>{/if}
{#if room.settings.peek}<p><Icon of={Eye} size="1.1em" />{PEEK_NOTICE}</p>{/if}
{#if botsOutText(room)}<p>{botsOutText(room)}</p>{/if}

<style>
  p {
    display: flex;
    gap: 0.4em;
    align-items: center;
    padding: 0.15em 0.7em;
    border-radius: 1em;
    background: var(--sunken);
    font-size: 0.8em;
    font-weight: 600;
  }
</style>
