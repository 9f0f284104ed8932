<script lang="ts">
  import { FORMAT_NAMES, FORMATS, type FormatName } from '../../../../shared/formats/index.ts';
  import { RANGES, type Rules } from '../../../../shared/protocol/settings.ts';
  import { FORMAT_TEXT } from '../../../text/room/formats.ts';
  import { percentText } from '../../../text/numbers.ts';
  import Choice from '../../ui/Choice.svelte';
  import { numbersIn } from '../ranges.ts';
  import Select from '../Select.svelte';

  let { rules, onchange }: { rules: Rules; onchange: (rules: Partial<Rules>) => void } = $props();

  const { hasRounds, hasCut, hasTeams } = $derived(FORMATS[rules.format]);

  const setFormat = (format: FormatName) =>
    onchange({ format, ...(!FORMATS[format].hasTeams && { teams: 0 }) });
</script>

<Choice
  legend="Format"
  options={FORMAT_NAMES}
  nameOf={(format) => FORMAT_TEXT[format].name}
  note={FORMAT_TEXT[rules.format].note}
  value={rules.format}
  onchange={setFormat}
/>
{#if hasRounds}
  <Select
    label="Rounds"
    options={numbersIn(RANGES.rounds)}
    nameOf={String}
    value={rules.rounds}
    onchange={(rounds) => onchange({ rounds })}
  />
{/if}
{#if hasCut}
  <Select
    label="Cut"
    note="The cut is the least share of the players who drop out in a round."
    options={[0, 10, 25, 33, 50]}
    nameOf={(percent) => (percent === 0 ? 'None' : percentText(percent))}
    value={rules.cutPercent}
    onchange={(cutPercent) => onchange({ cutPercent })}
  />
{/if}
{#if hasTeams}
  <Choice
    legend="Teams"
    options={[0, ...numbersIn(RANGES.teams)]}
    nameOf={(teams) => (teams === 0 ? 'None' : String(teams))}
    note={rules.teams > 0 ? 'A team scores the average of its players’ points.' : ''}
    value={rules.teams}
    onchange={(teams) => onchange({ teams })}
  />
{/if}
