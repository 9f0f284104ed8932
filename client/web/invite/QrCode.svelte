<script lang="ts">
  import Retry from '../ui/Retry.svelte';

  let { link, label = 'QR code of the room link' }: { link: string; label?: string } = $props();

  let drawing = $state.raw({ size: 1, outline: '' });
  let hasFailed = $state(false);
  const { size, outline } = $derived(drawing);

  // The encoder is fetched on demand, which keeps it out of the first load.
  $effect(() => {
    const text = link;
    import('./qr-outline.ts').then(
      ({ qrOutline }) => (drawing = qrOutline(text)),
      () => (hasFailed = true),
    );
  });
</script>

{#if hasFailed}
  <div class="stack">
    <p class="muted small">The QR code did not load.</p>
    <Retry />
  </div>
{:else}
  <!-- Black on white in either theme: some cameras cannot read it the other way round. -->
  <svg viewBox="0 0 {size} {size}" role="img" aria-label={label} shape-rendering="crispEdges">
    <rect width={size} height={size} fill="#fff" />
    <path d={outline} fill="#000" />
  </svg>
{/if}

<style>
  svg {
    display: block;
    width: 100%;
    border: 1px solid var(--line);
    border-radius: var(--radius-s);
    forced-color-adjust: none;
  }
</style>
