<script lang="ts">
  import type { SeatMessage } from '../../../shared/protocol/views.ts';
  import QrCode from './QrCode.svelte';
  import Code from './Code.svelte';
  import { roomLink, shareOrigin } from '../share/links.ts';

  let { seat, isLarge = false }: { seat: SeatMessage; isLarge?: boolean } = $props();

  const link = $derived(roomLink(seat));
</script>

<section class={['card', { large: isLarge }]} aria-label="How to join">
  <QrCode {link} />
  <div>
    <p>Join at <strong translate="no">{shareOrigin(seat).replace(/^https?:\/\//, '')}</strong></p>
    <Code code={seat.code} />
  </div>
</section>

<style>
  section {
    --text-xl: var(--text-l);
    display: grid;
    grid-template-columns: 42% minmax(0, 1fr);
    gap: var(--space-3);
    align-items: center;
    padding: var(--space-3);
    font-size: var(--text-s);
  }

  div {
    display: grid;
    gap: var(--space-2);
    justify-items: start;
    overflow-wrap: anywhere;
  }

  .large {
    --text-xl: clamp(1.5rem, min(6.5vh, 10vw), 3rem);
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    padding: var(--space-4);
    font-size: var(--text-l);
  }

  /* On a low projector the room code below must clear the bar of actions. */
  .large > :global(:first-child) {
    width: min(100%, 42vh, max(9rem, 100vh - 27rem));
  }

  .large div {
    justify-items: center;
    text-align: center;
  }

  /* A phone with enlarged text. */
  @media (max-width: 19rem) {
    section {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
