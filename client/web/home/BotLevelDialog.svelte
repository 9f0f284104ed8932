<script lang="ts">
  import { BOT_LEVELS, type BotLevel } from '../../../shared/protocol/settings.ts';
  import { BOT_LEVEL_NAMES, BOT_LEVEL_NOTES } from '../../text/room/bots.ts';
  import Dialog from '../dialogs/Dialog.svelte';

  let { onchoose, onclose }: { onchoose: (level: BotLevel) => void; onclose: () => void } = $props();

  const id = $props.id();
</script>

<Dialog title="How good a bot?" {onclose}>
  <div class="stack">
    {#each BOT_LEVELS as level, strength (level)}
      <button
        class="button"
        aria-label={BOT_LEVEL_NAMES[level]}
        aria-describedby="{id}-{level}"
        onclick={() => onchoose(level)}
      >
        <span class="meter">
          {#each BOT_LEVELS, bar (bar)}<i class={{ lit: bar <= strength }}></i>{/each}
        </span>
        <b>{BOT_LEVEL_NAMES[level]}</b>
        <span id="{id}-{level}" class="muted small">{BOT_LEVEL_NOTES[level]}</span>
      </button>
    {/each}
  </div>
</Dialog>

<style>
  .button {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0 var(--space-4);
    padding: var(--space-3) var(--space-4);
    box-shadow: 0 3px 0 var(--line);
    font-weight: 400;
    text-align: start;
    white-space: normal;
  }

  b {
    font-size: var(--text-l);
  }

  .meter {
    display: flex;
    grid-row: span 2;
    gap: var(--space-1);
    transform: skewX(-14deg);
  }

  i {
    width: var(--space-3);
    height: calc(2 * var(--unit));
    border: 2px solid var(--accent);
    border-radius: 3px;
  }

  .lit {
    border-width: calc(var(--space-3) / 2);
  }
</style>
