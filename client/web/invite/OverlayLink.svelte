<script lang="ts">
  import CopyButton from '../share/CopyButton.svelte';

  /** `link` is a watch link or a caster's. */
  let { link, label }: { link: string; label: string } = $props();
</script>

<details>
  <summary class="muted small">Overlay for a stream</summary>
  <div class="stack">
    <p class="muted small">
      The race on a transparent page. Add it to your streaming software as a browser source.
    </p>
    <CopyButton text="{link}?overlay" {label} />
  </div>
</details>

<style>
  details {
    grid-column: 1 / -1;
  }

  summary {
    padding-block: var(--space-1);
    cursor: pointer;
  }
</style>
