<script lang="ts">
  import { Dices } from 'lucide';
  import { tick, untrack } from 'svelte';
  import { problem } from '../../../shared/protocol/errors.ts';
  import { generateName, isGeneratedName } from '../../../shared/languages/generated-names.ts';
  import { cleanName, MAX_NAME_LENGTH, nameFits } from '../../../shared/protocol/names.ts';
  import { unseededRandom } from '../../../shared/random/draw.ts';
  import { problemText } from '../../text/problems.ts';
  import Icon from '../ui/Icon.svelte';
  import { wordLanguage } from '../language/context.ts';
  import { focusUnlessTouch } from '../navigation/take-focus.ts';

  interface Props {
    /** When it is empty, one is suggested. */
    initial: string;
    error: string;
    takesFocus?: boolean;
    /** Under private names, who alone reads it. A real name is then asked for, and none is suggested. */
    readBy?: 'host' | 'owner' | null;
  }

  let { initial, error = $bindable(), takesFocus = true, readBy = null }: Props = $props();

  const currentLanguage = wordLanguage();
  const language = $derived(currentLanguage());
  const suggest = () => generateName(unseededRandom, language);

  let typed = $derived(initial || untrack(suggest));
  let input: HTMLInputElement;
  let isEdited = false;
  let suggestedIn = untrack(() => language);

  // A room's language may be learnt after the field is drawn. What the player has typed by then stays.
  $effect(() => {
    if (language === suggestedIn || initial || isEdited || readBy) return;
    suggestedIn = language;
    typed = suggest();
    if (document.activeElement === input) void tick().then(() => input.select());
  });

  $effect(() => {
    if (readBy && !isEdited && isGeneratedName(typed)) typed = '';
  });

  /** The name to send, or null when the field now says what is wrong with it. */
  export function read(): string | null {
    if (readBy && cleanName(typed) === '') {
      error = 'Type your real name.';
      return null;
    }
    const name = cleanName(typed) || suggest();
    if (nameFits(name)) return name;
    error = problemText(problem('name-too-long', { max: MAX_NAME_LENGTH }));
    return null;
  }
</script>

<label class="label" for="name">Your name</label>
{#if readBy}
  <p id="name-note" class="small">
    {readBy === 'host'
      ? 'Type your real name. Only the host can read it. Everyone else sees a name like Swift Otter.'
      : 'Type your real name. Only the league’s owner can read it. Everyone else sees a name like Swift Otter.'}
  </p>
{/if}
<div>
  <input
    id="name"
    class="field"
    dir="auto"
    autocomplete="nickname"
    spellcheck="false"
    enterkeyhint="go"
    maxlength="400"
    aria-invalid={error !== ''}
    aria-describedby={error ? 'name-error' : readBy ? 'name-note' : undefined}
    bind:this={input}
    bind:value={typed}
    oninput={() => ((error = ''), (isEdited = true))}
    onfocus={({ currentTarget }) => currentTarget.select()}
    {@attach takesFocus && focusUnlessTouch}
  />
  {#if !readBy}
    <button
      type="button"
      class="icon-button"
      aria-label="Suggest another"
      title="Suggest another"
      onclick={() => ((typed = suggest()), (error = ''))}
    >
      <Icon of={Dices} />
    </button>
  {/if}
</div>
{#if error}<p id="name-error" class="error" role="alert">{error}</p>{/if}

<style>
  div {
    position: relative;
    margin-bottom: var(--space-2);
  }

  input {
    min-height: 3.25rem;
    padding-right: 3.25rem;
    font-size: var(--text-l);
    font-weight: 500;
  }

  .icon-button {
    position: absolute;
    top: var(--space-1);
    right: var(--space-1);
  }
</style>
