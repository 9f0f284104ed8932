<script lang="ts">
  import { LANGUAGE_CODES, type LanguageCode } from '../../../shared/languages/index.ts';
  import { languageLabel } from '../../text/word-language.ts';
  import Select from './Select.svelte';

  let { value, onchange }: { value: LanguageCode; onchange: (code: LanguageCode) => unknown } = $props();
</script>

<Select label="Language of the words" options={LANGUAGE_CODES} nameOf={languageLabel} {value} {onchange} />
