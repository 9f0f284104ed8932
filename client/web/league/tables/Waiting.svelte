<script lang="ts">
  import Avatar from '../../ui/player/Avatar.svelte';
  import Name from '../../ui/player/Name.svelte';

  let { names }: { names: string[] } = $props();

  const SHOWN_AT_FIRST = 12;
  const id = $props.id();
  let showsAll = $state(false);

  const shown = $derived(showsAll ? names : names.slice(0, SHOWN_AT_FIRST));
</script>

{#if names.length > 0}
  <section class="card stack" aria-labelledby={id}>
    <h2 {id}>Yet to play <span class="muted small">{names.length}</span></h2>
    <ul class="small">
      {#each shown as name, index (index)}<li><Avatar player={{ name }} /><Name {name} /></li>{/each}
    </ul>
    {#if shown.length < names.length}
      <button class="button" onclick={() => (showsAll = true)}>Show all {names.length}</button>
    {/if}
  </section>
{/if}

<style>
  h2 span {
    font-weight: 400;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  li {
    --avatar-size: calc(1.5 * var(--unit));
    display: flex;
    gap: var(--space-1);
    align-items: center;
    max-width: 100%;
    padding: var(--space-1) var(--space-3) var(--space-1) var(--space-1);
    border-radius: var(--round);
    background: var(--sunken);
    font-weight: 500;
  }
</style>
