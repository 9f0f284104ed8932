<script lang="ts">
  import type { LeagueView } from '../../../shared/trials/league.ts';
  import QrCode from '../invite/QrCode.svelte';
  import SendLink from '../invite/SendLink.svelte';
  import { preferences } from '../storage/preferences.svelte.ts';
  import { leagueLink } from './league-link.ts';

  let { view }: { view: LeagueView } = $props();

  const link = $derived(leagueLink(view));
</script>

<p class="muted">Anyone with this link can join. It is the same link every day.</p>
<SendLink {link} label="League link" title={view.title} />
{#if !preferences.streamer}
  <div class="scan">
    <QrCode {link} label="QR code of the league link" />
    <p class="muted small">League code <b translate="no">{view.code}</b></p>
  </div>
{/if}

<style>
  .scan {
    display: grid;
    gap: var(--space-2);
    justify-self: center;
    width: min(10rem, 100%);
    text-align: center;
  }

  b {
    display: block;
    color: var(--ink);
    font-size: var(--text-m);
    letter-spacing: 0.1em;
    user-select: all;
  }
</style>
