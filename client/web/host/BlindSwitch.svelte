<script lang="ts">
  import type { Rules } from '../../../shared/protocol/settings.ts';
  import Switch from '../ui/Switch.svelte';

  let { rules, onchange }: { rules: Rules; onchange: (rules: Partial<Rules>) => void } = $props();
</script>

<Switch
  label="Blind"
  note="Rivals’ colours stay hidden until the round ends."
  checked={rules.blind}
  onchange={(blind) => onchange({ blind })}
/>
