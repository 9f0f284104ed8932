<script lang="ts">
  import type { Rules } from '../../../shared/protocol/settings.ts';
  import BlindSwitch from './BlindSwitch.svelte';
  import GuessRules from './GuessRules.svelte';
  import RankingChoice from './RankingChoice.svelte';

  interface Props {
    rules: Rules;
    hasOwnWords: boolean;
    rankingLegend: string;
    onchange: (rules: Partial<Rules>) => void;
  }

  let { rules, hasOwnWords, rankingLegend, onchange }: Props = $props();
</script>

<RankingChoice legend={rankingLegend} {rules} {onchange} />
<GuessRules {rules} {hasOwnWords} {onchange} />
<BlindSwitch {rules} {onchange} />
