<script lang="ts">
  import type { PlayerView } from '../../../../shared/protocol/views.ts';
  import BotMark from '../../ui/player/BotMark.svelte';

  /** A name that is never cut short: a long one is set smaller, and takes a second line if it must. */
  let { player }: { player: Pick<PlayerView, 'name' | 'bot'> } = $props();

  /** In em, and on the generous side. Measuring hundreds of names would cost a layout for each. */
  function widthOf(letter: string): number {
    if (/[ fijlrt]/.test(letter)) return 0.38;
    if (/[mwMW]/.test(letter)) return 0.92;
    if (/\p{Ll}/u.test(letter)) return 0.62;
    return /[\p{Lu}\d]/u.test(letter) ? 0.74 : 1;
  }

  const width = $derived(
    [...player.name].reduce((sum, letter) => sum + widthOf(letter), player.bot ? 1.3 : 0),
  );
</script>

<span class="whole-name">
  <bdi translate="no" style:--width={width}><BotMark bot={player.bot} />{player.name}</bdi>
</span>

<style>
  .whole-name {
    display: flex;
    flex: 1;
    justify-content: var(--name-align, start);
    width: 100%;
    min-width: 0;
    container-type: inline-size;
  }

  bdi {
    min-width: 0;
    font-size: clamp(0.68em, 100cqi / var(--width), 1em);
    font-weight: 600;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }

  /* Each new size of type takes milliseconds to prepare. */
  @supports (width: round(1px, 1px)) {
    bdi {
      font-size: clamp(0.68em, round(down, 100cqi / var(--width), 1px), 1em);
    }
  }

  bdi > :global(span) {
    vertical-align: -0.15em;
  }
</style>
