<script lang="ts">
  import type { LanguageCode } from '../../../shared/languages/index.ts';
  import { languageName } from '../../text/room/word-language.ts';
  import { USUAL_LANGUAGE } from './usual.ts';

  let { code }: { code: LanguageCode } = $props();
</script>

{#if code !== USUAL_LANGUAGE}<p><b>The words are in {languageName(code)}.</b></p>{/if}
