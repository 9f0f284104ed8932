<script lang="ts">
  import { LANGUAGE_CODES, type LanguageCode } from '../../../shared/languages/index.ts';
  import { languageLabel } from '../../text/room/word-language.ts';
  import Select from './Select.svelte';

  interface Props {
    label?: string;
    value: LanguageCode;
    onchange: (code: LanguageCode) => unknown;
  }

  let { label = 'Language of the words', value, onchange }: Props = $props();
</script>

<Select {label} options={LANGUAGE_CODES} nameOf={languageLabel} {value} {onchange} />
