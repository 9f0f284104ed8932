<script lang="ts">
  let { label, value }: { label: string; value: string } = $props();
</script>

<input
  class="field"
  aria-label={label}
  readonly
  {value}
  onfocus={({ currentTarget }) => currentTarget.select()}
/>

<style>
  input {
    border-color: transparent;
    background: var(--sunken);
    text-overflow: ellipsis;
  }
</style>
