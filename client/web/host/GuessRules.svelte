<script lang="ts">
  import { RANGES, type Rules } from '../../../shared/protocol/settings.ts';
  import { HARD_MODES } from '../../../shared/rules/hard-mode.ts';
  import { ANY_LETTERS_NOTE, HARD_MODE_TEXT } from '../../text/host/settings.ts';
  import Choice from '../ui/Choice.svelte';
  import Switch from '../ui/Switch.svelte';
  import { numbersIn } from './ranges.ts';

  interface Props {
    rules: Rules;
    hasOwnWords: boolean;
    onchange: (rules: Partial<Rules>) => void;
  }

  let { rules, hasOwnWords, onchange }: Props = $props();
</script>

<Choice
  legend="Letters"
  note={hasOwnWords ? 'Your own words keep their own length.' : ''}
  options={numbersIn(RANGES.wordLength)}
  nameOf={String}
  value={rules.wordLength}
  onchange={(wordLength) => onchange({ wordLength })}
/>
<Choice
  legend="Guesses"
  options={numbersIn(RANGES.maxGuesses)}
  nameOf={String}
  value={rules.maxGuesses}
  onchange={(maxGuesses) => onchange({ maxGuesses })}
/>
<Choice
  legend="Hard mode"
  options={HARD_MODES}
  nameOf={(mode) => HARD_MODE_TEXT[mode].name}
  note={HARD_MODE_TEXT[rules.hardMode].note}
  value={rules.hardMode}
  onchange={(hardMode) => onchange({ hardMode })}
/>
<Switch
  label="Any letters"
  note={ANY_LETTERS_NOTE}
  checked={rules.anyLetters}
  onchange={(anyLetters) => onchange({ anyLetters })}
/>
