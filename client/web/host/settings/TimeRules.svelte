<script lang="ts">
  import type { Rules } from '../../../../shared/protocol/settings.ts';
  import { clockText } from '../../../text/numbers.ts';
  import Select from '../Select.svelte';

  let { rules, onchange }: { rules: Rules; onchange: (rules: Partial<Rules>) => void } = $props();

  const time = (seconds: number) => (seconds === 0 ? 'None' : clockText(seconds));

  /** A last call as long as the round could never shorten it. */
  const fits = (lastCall: number, timeLimit: number) => timeLimit === 0 || lastCall < timeLimit;

  const setTimeLimit = (timeLimitSeconds: number) =>
    onchange({
      timeLimitSeconds,
      ...(!fits(rules.lastCallSeconds, timeLimitSeconds) && { lastCallSeconds: 0 }),
    });
</script>

<Select
  label="Time limit"
  options={[30, 60, 90, 120, 180, 300, 600, 0]}
  nameOf={time}
  value={rules.timeLimitSeconds}
  onchange={setTimeLimit}
/>
<Select
  label="Last call"
  note="The last call is the time left once someone has solved."
  options={[0, 10, 20, 30, 60].filter((seconds) => fits(seconds, rules.timeLimitSeconds))}
  nameOf={time}
  value={rules.lastCallSeconds}
  onchange={(lastCallSeconds) => onchange({ lastCallSeconds })}
/>
