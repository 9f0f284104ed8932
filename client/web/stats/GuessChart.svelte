<script lang="ts">
  interface Bar {
    label: string;
    count: number;
    /** The whole bar in words. */
    description: string;
    isMuted: boolean;
    /** Green would say that it was solved. */
    isMiss?: boolean;
  }

  let { bars }: { bars: Bar[] } = $props();

  const longest = $derived(Math.max(1, ...bars.map(({ count }) => count)));
</script>

<ol>
  {#each bars as { label, count, description, isMuted, isMiss } (label)}
    <li>
      <span class="sr-only">{description}</span>
      <span aria-hidden="true">{label}</span>
      <span
        class={['bar', { miss: isMiss, plain: isMuted }]}
        style:width="{(count / longest) * 100}%"
        aria-hidden="true"
      >
        {count}
      </span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: var(--space-1);
    font-size: var(--text-s);
    font-weight: 600;
  }

  li {
    display: grid;
    grid-template-columns: 1.5rem minmax(0, 1fr);
  }

  .bar {
    min-width: fit-content;
    padding: 0 var(--space-2);
    border-radius: var(--radius-s);
    background: var(--right);
    color: var(--on-right);
    text-align: end;
    forced-color-adjust: none;
  }

  .miss {
    background: var(--accent);
    color: var(--on-accent);
  }

  .plain {
    background: var(--sunken);
    color: var(--muted);
  }
</style>
