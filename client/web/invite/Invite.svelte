<script lang="ts">
  import type { SeatMessage } from '../../../shared/protocol/views.ts';
  import { preferences } from '../storage/preferences.svelte.ts';
  import Code from './Code.svelte';
  import { roomLink, watchLink } from '../share/links.ts';
  import CopyButton from '../share/CopyButton.svelte';
  import LinkField from './LinkField.svelte';
  import OverlayLink from './OverlayLink.svelte';
  import QrCode from './QrCode.svelte';
  import SendLink from './SendLink.svelte';

  let { seat }: { seat: SeatMessage } = $props();

  const link = $derived(roomLink(seat));
</script>

<div class="invite stack">
  <div class="codes">
    <div class="code">
      <span class="label">Room code</span>
      <Code code={seat.code} />
      <span class="muted small">
        {preferences.streamer ? 'Copy the link and send it.' : 'Scan, type the code, or send the link.'}
      </span>
    </div>
    {#if !preferences.streamer}<QrCode {link} />{/if}
  </div>
  <SendLink {link} label="Room link" title="Race me on Wordrace" />
  <div class="watch">
    <span class="label" aria-hidden="true">
      Watch link <span class="muted">for those who only look on</span>
    </span>
    <LinkField label="Watch link" value={watchLink(seat)} />
    <CopyButton text={watchLink(seat)} label="Copy" name="Copy watch link" />
    <OverlayLink link={watchLink(seat)} label="Copy overlay link" />
  </div>
</div>

<style>
  .invite {
    container-type: inline-size;
  }

  .codes {
    display: grid;
    grid-template-columns: minmax(0, 1fr) clamp(5.5rem, 36cqw, 10rem);
    gap: var(--space-3);
    align-items: center;
  }

  /* In a low window the link and its button come first. */
  @media (max-height: 30rem) {
    .codes,
    .watch {
      order: 1;
    }
  }

  .code {
    --text-xl: clamp(1.25rem, 8.5cqw, 2.25rem);
    display: grid;
    gap: var(--space-1);
    justify-items: start;
  }

  .watch {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-2);
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }

  .watch .label {
    grid-column: 1 / -1;
  }

  .watch .muted {
    font-weight: 400;
  }

  /* A phone with enlarged text. */
  @media (max-width: 19rem) {
    .codes,
    .watch {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
