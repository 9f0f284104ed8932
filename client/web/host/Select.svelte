<script lang="ts" generics="Option extends string | number">
  interface Props {
    label: string;
    note?: string;
    options: Option[];
    nameOf: (option: Option) => string;
    value: Option;
    /** If it resolves to false, the choice was refused and is taken back. */
    onchange: (option: Option) => unknown;
  }

  let { label, note, options, nameOf, value, onchange }: Props = $props();

  const id = $props.id();
  /** A room made through the API may have a value that the list does not offer. */
  const offered = $derived(options.includes(value) ? options : [...options, value]);

  async function choose(select: HTMLSelectElement) {
    const isTaken = await onchange(offered[select.selectedIndex] ?? value);
    if (isTaken === false) select.selectedIndex = offered.indexOf(value);
  }
</script>

<div>
  <label class="label" for={id}>{label}</label>
  <select {id} class="field" {value} onchange={({ currentTarget }) => choose(currentTarget)}>
    {#each offered as option (option)}<option value={option}>{nameOf(option)}</option>{/each}
  </select>
  {#if note}<p class="muted small">{note}</p>{/if}
</div>

<style>
  div {
    display: grid;
    gap: var(--space-1);
    min-width: 0;
  }
</style>
