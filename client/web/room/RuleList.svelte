<script lang="ts">
  let { rules }: { rules: string[] } = $props();
</script>

{#each rules as rule, index (index)}<span>{index < rules.length - 1 ? `${rule} · ` : rule}</span>{/each}

<style>
  /* A line breaks between rules, never inside one. */
  span {
    display: inline-block;
    white-space: pre;
  }
</style>
