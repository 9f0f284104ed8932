<script lang="ts">
  import {
    PAGE_LANGUAGE_CODES,
    PAGE_LANGUAGES,
    type PageLanguage,
  } from '../../../shared/protocol/page-languages.ts';
  import { PAGE_LANGUAGE } from '../../text/runtime/language.ts';
  import { problemText } from '../../text/problems.ts';
  import { UNREACHABLE } from '../../api/request.ts';
  import { switchLanguage } from '../language/switch-language.ts';

  const id = $props.id();
  let chosen = $state(PAGE_LANGUAGE);
  let error = $state('');

  async function apply() {
    error = (await switchLanguage(chosen)) ? '' : problemText(UNREACHABLE.error);
  }
</script>

<div>
  <label class="label" for={id}>Page language</label>
  <select
    {id}
    class="field"
    value={chosen}
    onchange={({ currentTarget }) => (chosen = currentTarget.value as PageLanguage)}
  >
    {#each PAGE_LANGUAGE_CODES as code (code)}
      <option value={code} lang={code} translate="no">{PAGE_LANGUAGES[code].name}</option>
    {/each}
  </select>
  <!-- Arrow keys change a list at each step, so the list alone must not reload the page. -->
  {#if chosen !== PAGE_LANGUAGE}
    <button class="button primary" lang={chosen} translate="no" onclick={apply}>
      {PAGE_LANGUAGES[chosen].switchTo}
    </button>
  {/if}
  {#if error}<p class="error" role="alert">{error}</p>{/if}
</div>

<style>
  div {
    display: grid;
    gap: var(--space-1);
  }
</style>
