<script lang="ts">
  import { untrack } from 'svelte';
  import { ANIMALS, ROBOT } from '../../../shared/protocol/characters.ts';
  import type { PlayerView } from '../../../shared/protocol/views.ts';
  import { ANIMAL_LABELS, COLOUR_NAMES } from '../../text/room/characters.ts';
  import { problemText } from '../../text/problems.ts';
  import Dialog from '../dialogs/Dialog.svelte';
  import type { Session } from '../session/session.svelte.ts';
  import { setPreferences } from '../storage/preferences.svelte.ts';
  import Avatar from '../ui/player/Avatar.svelte';

  let { session, me, onclose }: { session: Session; me: PlayerView; onclose: () => void } = $props();

  const initial = untrack(() => me.character);
  let animal = $state(initial.animal === ROBOT ? ANIMALS[0] : initial.animal);
  let colour = $state(initial.colour);
  let error = $state('');
  let isBusy = $state(false);

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (isBusy) return;
    const character = { animal, colour };
    isBusy = true;
    const ack = await session.connection.send('choose-character', character);
    isBusy = false;
    if (!ack.ok) return void (error = problemText(ack.error));
    setPreferences({ character });
    onclose();
  }
</script>

<Dialog title="Your character" {onclose}>
  <form class="stack" {onsubmit}>
    <div class="animals" role="radiogroup" aria-label="Animal">
      {#each ANIMALS as one (one)}
        <label title={ANIMAL_LABELS[one]}>
          <Avatar player={{ name: '', character: { animal: one, colour } }} />
          <input
            type="radio"
            name="animal"
            aria-label={ANIMAL_LABELS[one]}
            checked={one === animal}
            onchange={() => (animal = one)}
          />
        </label>
      {/each}
    </div>
    <div class="colours" role="radiogroup" aria-label="Colour">
      {#each COLOUR_NAMES as name, one (one)}
        <label title={name}>
          <Avatar player={{ name: '', character: { animal, colour: one } }} />
          <input
            type="radio"
            name="colour"
            aria-label={name}
            checked={one === colour}
            onchange={() => (colour = one)}
          />
        </label>
      {/each}
    </div>
    {#if error}<p class="error" role="alert">{error}</p>{/if}
    <button class="button primary" aria-busy={isBusy}>Save</button>
  </form>
</Dialog>

<style>
  form {
    gap: var(--space-4);
    container-type: inline-size;
  }

  [role='radiogroup'] {
    --avatar-size: calc((100cqi - 5 * var(--space-2)) / 6);
    display: grid;
    grid-template-columns: repeat(6, auto);
    gap: var(--space-2);
    justify-content: center;
  }

  [role='radiogroup'].colours {
    grid-template-columns: repeat(5, auto);
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }

  label {
    position: relative;
  }

  /* The input is the ring around its picture. */
  input {
    position: absolute;
    top: -4px;
    left: -4px;
    width: calc(100% + 8px);
    height: calc(100% + 8px);
    border-radius: 50%;
    cursor: pointer;
    appearance: none;
  }

  input:checked {
    border: 3px solid var(--ink);
  }

  label:has(:checked) > :global(img) {
    animation: hop 350ms var(--spring);
  }

  @keyframes hop {
    from {
      scale: 0.75;
      rotate: -15deg;
    }
  }
</style>
