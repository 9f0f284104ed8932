<script lang="ts">
  import { Delete } from 'lucide';
  import { untrack } from 'svelte';
  import type { Language } from '../../../../shared/languages/language.ts';
  import type { Mark } from '../../../../shared/rules/score.ts';
  import { MARK_NAMES } from '../../../text/race/guesses.ts';
  import { hidesLetters, preferredLayout } from '../../storage/preferences.svelte.ts';
  import Icon from '../../ui/Icon.svelte';
  import { keyBeside } from './key-beside.ts';

  interface Props {
    language: Language;
    marks: Map<string, Mark>;
    /** `key` is a letter, or a `KeyboardEvent.key` value. */
    onkey: (key: string) => void;
    element?: HTMLElement;
  }

  let { language, marks, onkey, element = $bindable() }: Props = $props();

  const ACTION_LABELS: Partial<Record<string, string>> = { Enter: 'Enter', Backspace: 'Backspace' };

  const layout = $derived(language.keyboards[preferredLayout(language)] ?? []);
  const rows = $derived(
    layout.map((letters, row) =>
      row === layout.length - 1 ? ['Enter', ...letters, 'Backspace'] : [...letters],
    ),
  );

  /** The keys take their colours in a frame of their own, as the row finishes turning. */
  const MARKS_AFTER_MS = 400;
  let shownMarks = $state.raw(untrack(() => marks));
  $effect(() => {
    const latest = marks;
    const timer = setTimeout(() => (shownMarks = latest), MARKS_AFTER_MS);
    return () => clearTimeout(timer);
  });

  // A key acts as the finger lands: two thumbs overlap, and browsers send no click for overlapping taps.
  // A click still counts when no pointer came before it, as from a keyboard or a screen reader.
  let pointerAt = -Infinity;
  const CLICK_FOLLOWS_MS = 700;

  function onpointerdown(event: PointerEvent, key: string) {
    if (event.button !== 0) return;
    pointerAt = event.timeStamp;
    onkey(key);
  }

  /** After a tap the browser would also pretend to be a mouse, which restyles the page twice more. */
  function skipMouseEvents(event: TouchEvent) {
    if (event.cancelable) event.preventDefault();
  }

  function onclick(event: MouseEvent, key: string) {
    if (event.timeStamp - pointerAt > CLICK_FOLLOWS_MS) onkey(key);
  }

  /** The keyboard is one Tab stop, and the arrows move about in it. */
  let lastFocused = $state('');
  const keys = $derived(rows.flat());
  const tabStop = $derived(keys.includes(lastFocused) ? lastFocused : keys[0]);

  function onkeydown(event: KeyboardEvent, key: string) {
    const next = event.altKey || event.metaKey ? undefined : keyBeside(rows, key, event.key);
    if (next === undefined) return;
    event.preventDefault();
    element?.querySelectorAll('button')[keys.indexOf(next)]?.focus();
  }
</script>

<svelte:window onkeydown={() => (pointerAt = -Infinity)} />

<div
  bind:this={element}
  class={['keyboard', { streaming: hidesLetters() }]}
  role="group"
  aria-label="Keyboard"
  style:--keys={Math.max(...layout.map((letters) => letters.length))}
>
  {#each rows as row, index (index)}
    <div class="row">
      {#each row as key (key)}
        {const mark = $derived(marks.get(key))}
        {const name = $derived(ACTION_LABELS[key] ?? key.toUpperCase())}
        <!-- A clicked key must not take the focus, or the real Enter would press it again. -->
        <button
          translate={key in ACTION_LABELS ? 'yes' : 'no'}
          class={{ wide: key in ACTION_LABELS }}
          aria-label={mark ? `${name}, ${MARK_NAMES[mark]}` : name}
          tabindex={key === tabStop ? 0 : -1}
          onfocus={() => (lastFocused = key)}
          onkeydown={(event) => onkeydown(event, key)}
          onpointerdown={(event) => onpointerdown(event, key)}
          onpointerup={({ timeStamp }) => (pointerAt = timeStamp)}
          ontouchend={skipMouseEvents}
          onmousedown={(event) => event.preventDefault()}
          onclick={(event) => onclick(event, key)}
        >
          <span data-mark={shownMarks.get(key)} class={{ enter: key === 'Enter' }}>
            {#if key === 'Backspace'}<Icon of={Delete} />{:else}{name}{/if}
          </span>
        </button>
      {/each}
    </div>
  {/each}
</div>

<style>
  .keyboard {
    display: grid;
    grid-template-rows: repeat(3, minmax(0, 1fr));
    height: 100%;
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
    /* Without a layer of their own, the keys are drawn again whenever a tile starts or stops moving. */
    will-change: transform;
    contain: size layout;
  }

  .row {
    display: flex;
    justify-content: center;
  }

  /* The gaps are inside the buttons, so a tap between two keys is not lost. */
  button {
    width: calc(100% / var(--keys));
    padding: 3px calc(25px / var(--keys));
    border-radius: var(--radius-s);
    outline-offset: -2px;
  }

  .wide {
    flex: 1;
  }

  span {
    display: grid;
    place-items: center;
    height: 100%;
    border: 1px solid var(--edge, var(--key-edge));
    border-radius: var(--radius-s);
    background: var(--fill, var(--key));
    box-shadow: 0 2px 0 var(--key-edge);
    color: var(--text, var(--ink));
    font-size: var(--text-l);
    font-weight: 600;
  }

  [data-mark='Y'] {
    border-radius: 1.5rem;
  }

  /* Pressed flat, with a smaller letter, so that it is not told by its colour alone. */
  [data-mark='B'] {
    box-shadow: inset 0 2px 0 rgb(0 0 0 / 14%);
    font-size: var(--text-s);
    font-weight: 400;
    translate: 0 2px;
  }

  .enter {
    border-color: transparent;
    background: var(--accent);
    box-shadow: 0 2px 0 var(--accent-edge);
    color: var(--on-accent);
    font-size: min(var(--text-s), 3.5vw);
  }

  .keyboard:not(.streaming) button:active span {
    box-shadow: inset 0 0 0 4rem rgb(0 0 0 / 10%);
    translate: 0 2px;
  }

  /* A phone with enlarged text. */
  @media (max-width: 19rem) {
    .keyboard {
      --text-l: 7.5vw;
      --text-s: 6vw;
    }
  }
</style>
