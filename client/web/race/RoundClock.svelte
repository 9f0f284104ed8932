<script lang="ts">
  import { untrack } from 'svelte';
  import type { RoomView } from '../../../shared/protocol/views.ts';
  import { isTimeShort, secondsToShow } from '../../model/round/round-time.ts';
  import { clockText, secondsLeftText } from '../../text/numbers.ts';
  import type { Session } from '../session/session.svelte.ts';
  import { announce } from '../feedback/announcer.svelte.ts';

  let { session, room }: { session: Session; room: RoomView } = $props();

  const seconds = $derived(session.now === null ? null : secondsToShow(room, session.now));
  const isUrgent = $derived(seconds !== null && isTimeShort(room, seconds));

  $effect(() => {
    if (isUrgent && !room.isLastCall) untrack(() => announce(secondsLeftText(seconds ?? 0)));
  });
</script>

<div
  class={['clock', { urgent: isUrgent }]}
  role="timer"
  aria-label={room.endsAt === null ? 'Time gone' : 'Time left'}
>
  {#if room.isLastCall}<small>last call</small>{/if}
  <span translate="no">{seconds === null ? '–:––' : clockText(seconds)}</span>
</div>

<style>
  .clock {
    min-width: 3.7em;
    padding: 0.1em 0.55em;
    border-radius: var(--round);
    background: var(--ink);
    color: var(--page);
    font-size: var(--text-l);
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    text-align: center;
  }

  small {
    display: block;
    margin-bottom: -0.5em;
    font-size: var(--text-xs);
    font-weight: 600;
  }

  .urgent {
    background: var(--danger);
  }
</style>
