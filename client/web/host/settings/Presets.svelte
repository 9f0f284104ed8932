<script lang="ts">
  import { Check } from 'lucide';
  import { PRESET_TEXT } from '../../../text/host/settings.ts';
  import Icon from '../../ui/Icon.svelte';
  import { PRESET_NAMES, type PresetName } from './presets.ts';

  let { current, onchoose }: { current?: PresetName; onchoose: (name: PresetName) => void } = $props();
</script>

<div role="group" aria-label="Presets">
  {#each PRESET_NAMES as name (name)}
    <button aria-pressed={name === current} onclick={() => onchoose(name)}>
      <strong>
        {PRESET_TEXT[name].name}{#if name === current}<Icon of={Check} size="1em" />{/if}
      </strong>
      <span class="muted small">{PRESET_TEXT[name].note}</span>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }

  button {
    display: grid;
    align-content: start;
    padding: var(--space-2);
    border: 2px solid var(--line);
    border-radius: var(--radius-m);
    text-align: start;
  }

  [aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  strong {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  /* A phone with enlarged text. */
  @media (max-width: 19rem) {
    div {
      grid-template-columns: 1fr;
    }
  }
</style>
