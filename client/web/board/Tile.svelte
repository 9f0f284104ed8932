<script lang="ts">
  import { wordLanguage } from '../language/context.ts';

  interface Props {
    letter?: string;
    mark?: string;
    /** `blank`: turns from a typed letter to its mark. `colour`: turns from a bare mark to show its letter. */
    turnsFrom?: 'blank' | 'colour';
    /** Its place in the wave of turning tiles. */
    order?: number;
  }

  let { letter, mark, turnsFrom, order = 0 }: Props = $props();

  const language = wordLanguage();
</script>

<span
  class={['tile', { typed: letter && !mark, turning: mark && turnsFrom }]}
  lang={language()}
  translate="no"
  data-mark={mark}
  data-turns={mark && turnsFrom}
  data-letter={turnsFrom === 'blank' ? letter : undefined}
  style:--order={order}
>
  {letter}
</span>

<style>
  .tile {
    --border: max(1px, var(--tile) * 0.036);
    display: grid;
    place-items: center;
    width: var(--tile);
    height: var(--tile);
    border: var(--border) solid var(--edge, var(--line));
    border-radius: var(--corner, 20%);
    background: var(--fill, transparent);
    color: var(--text, var(--ink));
    font-size: calc(var(--tile) * 0.56);
    font-weight: 700;
    line-height: 1;
    text-transform: uppercase;
  }

  [data-mark='B'] {
    font-weight: 500;
  }

  .typed {
    border-color: var(--line-strong);
    background: var(--surface);
    animation: pop 90ms ease-out;
  }

  [data-turns='blank'] {
    --wait: calc(var(--order) * 60ms);
    --half-turn: 160ms;
    animation: turn-down 320ms var(--wait) ease-in-out;
  }

  [data-turns='colour'] {
    --wait: calc(400ms + var(--order) * 60ms);
    --half-turn: 210ms;
    animation: turn-across 420ms var(--wait) ease-in-out;
  }

  /* The old face covers the new one for half of the turn. Animating the colours would take the main thread. */
  .turning {
    position: relative;
  }

  .turning::after {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: inherit;
    opacity: 0;
    content: '';
    animation: old-face calc(var(--wait) + var(--half-turn)) step-end;
  }

  .turning[data-turns='blank']::after {
    inset: calc(-1 * var(--border));
    display: grid;
    place-items: center;
    border: var(--border) solid var(--line-strong);
    border-radius: 20%;
    background: var(--surface);
    color: var(--ink);
    font-weight: 700;
    content: attr(data-letter);
  }

  @keyframes pop {
    from {
      scale: 1.12;
    }
  }

  @keyframes turn-down {
    50% {
      transform: rotateX(90deg);
    }
  }

  @keyframes turn-across {
    50% {
      transform: rotateY(90deg);
    }
  }

  @keyframes old-face {
    from {
      opacity: 1;
    }
  }
</style>
