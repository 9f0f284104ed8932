<script lang="ts">
  import { privateFragment } from '../../../shared/protocol/seat-link.ts';
  import { personToken } from '../storage/person.svelte.ts';
  import { preferences } from '../storage/preferences.svelte.ts';
  import QrCode from './QrCode.svelte';
  import CopyButton from '../share/CopyButton.svelte';

  /** `address` is a room's link or a league's, and `token` is the one that is used there. */
  let { address, token }: { address: string; token: string } = $props();

  const link = $derived(address + privateFragment({ seatToken: token, personToken: personToken() }));
  let isRevealed = $state(false);

  // Every browser on an iPhone has Safari's engine. A site on the home screen keeps its storage.
  const losesStorage =
    navigator.vendor.startsWith('Apple') && !matchMedia('(display-mode: standalone)').matches;
</script>

<p class="muted">
  Open this link on your other device and it becomes you, with the same seat, rows and points.
</p>
<p>
  <b>Never send it to anyone else.</b> Whoever has it can play and host as you, here and in any other room or league
  of yours whose link they know.
</p>
{#if preferences.streamer}
  <p class="error">
    Anyone who sees the QR code can scan it. Show it only while you are not live or recording.
  </p>
  <button class="button" onclick={() => (isRevealed = !isRevealed)}>
    {isRevealed ? 'Hide the QR code' : 'I am not live: show the QR code'}
  </button>
{/if}
{#if !preferences.streamer || isRevealed}<div>
    <QrCode {link} label="QR code of your private link" />
  </div>{/if}
<CopyButton text={link} label="Copy private link" />
{#if losesStorage}
  <p class="muted small">
    This browser may forget you after seven days without a visit. To keep your seat, save this link in your
    notes, or add Wordrace to your home screen and paste the link there.
  </p>
{/if}

<style>
  div {
    justify-self: center;
    width: min(12rem, 40dvh);
  }
</style>
