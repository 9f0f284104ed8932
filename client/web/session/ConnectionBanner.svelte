<script lang="ts">
  import { untrack } from 'svelte';
  import type { ConnectionStatus } from '../../connection/room-connection.ts';
  import { ANNOUNCEMENTS } from '../../text/race/announcements.ts';
  import { announce } from '../feedback/announcer.svelte.ts';
  import { CONNECTION_NOTICES } from '../../text/room/connection.ts';
  import type { PendingCommand } from './session.svelte.ts';

  let { status, pending }: { status: ConnectionStatus; pending: PendingCommand | null } = $props();

  const PENDING_NOTES: Record<PendingCommand, string> = {
    start: 'then you start',
    'give-up': 'then you give up',
    leave: 'then you leave',
  };

  /** Most reconnections take less time than this, and need not be mentioned. */
  const SHOW_AFTER_MS = 600;

  let isShown = $state(false);
  const isDown = $derived(status in CONNECTION_NOTICES);

  function show() {
    isShown = true;
    // Behind a dialog the banner is inert, and so is not read out.
    if (document.querySelector('dialog[open]')) announce(CONNECTION_NOTICES[status] ?? '');
  }

  $effect(() => {
    if (!isDown) return;
    const timer = setTimeout(show, SHOW_AFTER_MS);
    return () => clearTimeout(timer);
  });

  // A screen reader says nothing of a banner that goes.
  $effect(() => {
    if (isDown || !isShown) return;
    isShown = false;
    if (status === 'online') untrack(() => announce(ANNOUNCEMENTS.reconnected()));
  });
</script>

<div role="status">
  {#if isShown}<p>
      <i></i><span>
        {CONNECTION_NOTICES[status]}{#if pending}<br />{PENDING_NOTES[pending]}{/if}
      </span>
    </p>{/if}
</div>

<style>
  p {
    position: fixed;
    /* Over the logo, the one thing on any screen that nobody needs. */
    top: calc(env(safe-area-inset-top) + var(--bar-height) / 2);
    left: max(env(safe-area-inset-left) + var(--space-1), (100vw - var(--page-width)) / 2);
    z-index: 4;
    display: flex;
    gap: var(--space-1);
    align-items: center;
    width: min(11rem, 50vw - 2.5rem);
    min-height: 2.25rem;
    padding: 0 var(--space-2);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-m);
    background: var(--surface);
    font-size: min(var(--text-s), 3.75vw);
    font-weight: 500;
    line-height: 1.1;
    pointer-events: none;
    translate: 0 -50%;
  }

  i {
    flex: none;
    width: 0.6rem;
    height: 0.6rem;
    border-radius: 50%;
    background: var(--elsewhere-edge);
    animation: breathe 900ms infinite alternate;
  }

  @keyframes breathe {
    to {
      opacity: 0.3;
    }
  }
</style>
