<script lang="ts">
  import { RANKINGS, type Rules } from '../../../shared/protocol/settings.ts';
  import { RANKING_NAMES } from '../../text/host/settings.ts';
  import Choice from '../ui/Choice.svelte';

  let {
    legend,
    rules,
    onchange,
  }: { legend: string; rules: Rules; onchange: (rules: Partial<Rules>) => void } = $props();
</script>

<Choice
  {legend}
  options={RANKINGS}
  nameOf={(ranking) => RANKING_NAMES[ranking]}
  value={rules.ranking}
  onchange={(ranking) => onchange({ ranking })}
/>
