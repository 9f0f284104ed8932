<script lang="ts">
  import { preferences } from '../storage/preferences.svelte.ts';

  let { code }: { code: string } = $props();
</script>

<span class="code" translate="no">{preferences.streamer ? '••••••' : code}</span>

<style>
  .code {
    padding: 0.15em 0.35em 0.15em 0.5em;
    border-radius: var(--radius-m);
    background: var(--accent-soft);
    color: var(--accent);
    font-size: var(--text-xl);
    font-weight: 800;
    letter-spacing: 0.15em;
    white-space: nowrap;
    user-select: all;
  }
</style>
