<script lang="ts">
  import type { RoomView } from '../../../shared/protocol/views.ts';
  import { CAST_NOTICE, PEEK_NOTICE } from '../../text/race/letters.ts';

  /** In a race, `isBrief` keeps both on one line of a small phone. */
  let { room, isBrief = false }: { room: RoomView; isBrief?: boolean } = $props();
</script>

<div class={{ brief: isBrief }} aria-live="polite">
  {#if room.isCast}<p class="cast" title={isBrief ? CAST_NOTICE : undefined}>
      {isBrief ? 'Being cast' : CAST_NOTICE}
    </p>{/if}
  {#if room.settings.peek}<p>{PEEK_NOTICE}</p>{/if}
</div>

<style>
  div {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
    justify-content: center;
    padding-inline: var(--space-2);
    color: var(--muted);
    font-size: var(--text-s);
    font-weight: 500;
    text-align: center;
    text-wrap: balance;
  }

  .brief {
    font-size: clamp(var(--text-xs), 1vw, var(--text-s));
    line-height: 1.3;
  }

  .cast {
    color: var(--danger);
    font-weight: 600;
  }

  .cast::before {
    display: inline-block;
    width: 0.65em;
    height: 0.65em;
    margin-inline-end: 0.4em;
    border-radius: 50%;
    background: var(--signal);
    content: '';
  }
</style>
