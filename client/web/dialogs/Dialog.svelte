<script lang="ts">
  import { X } from 'lucide';
  import type { Snippet } from 'svelte';
  import { closeOnBack } from '../navigation/dialog-history.ts';
  import Announcer from '../feedback/Announcer.svelte';
  import Icon from '../ui/Icon.svelte';
  import { focusUnlessTouch, restoreFocus } from '../navigation/take-focus.ts';
  import Sentence from '../ui/Sentence.svelte';

  interface Props {
    title: string;
    /** Under the title. A screen reader says it as the dialog opens. */
    text?: string;
    isWide?: boolean;
    /** It stands in for a whole screen, so Back leaves the page. */
    isScreen?: boolean;
    onclose: () => void;
    children: Snippet;
  }

  let { title, text, isWide = false, isScreen = false, onclose, children }: Props = $props();

  const id = $props.id();
  let dialog: HTMLDialogElement;

  function open(element: HTMLDialogElement) {
    const opener = document.activeElement;
    element.showModal();
    // The first control is Close, which someone who types a name and Enter would press.
    const [, next] = element.querySelectorAll<HTMLElement>('a, button, input, select, summary, textarea');
    if (next?.matches('form input.field')) focusUnlessTouch(next);
    // Taking a dialog out of the page, unlike closing it, does not give the focus back.
    return () => restoreFocus(opener);
  }
</script>

<dialog
  bind:this={dialog}
  {@attach open}
  {@attach !isScreen && closeOnBack}
  class={{ wide: isWide }}
  aria-labelledby={id}
  aria-describedby={text && `${id}-text`}
  {onclose}
  onclick={({ target }) => target === dialog && dialog.close()}
>
  <div class="sheet stack">
    <div class="heading">
      <h2 {id}><Sentence text={title} /></h2>
      <button class="icon-button" aria-label="Close" onclick={() => dialog.close()}><Icon of={X} /></button>
    </div>
    {#if text}<p id="{id}-text" class="muted">{text}</p>{/if}
    {@render children()}
  </div>
  <!-- Everything outside an open dialog is inert, the page's own announcer too. -->
  <Announcer />
</dialog>

<style>
  dialog {
    width: min(100%, 28rem);
    max-width: none;
    max-height: calc(100dvh - var(--space-4));
    margin: auto;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--surface);
    box-shadow: var(--shadow);
    color: var(--ink);
    text-align: start;
    text-wrap: wrap;
    overscroll-behavior: contain;
    animation: rise 180ms ease-out;
  }

  .wide {
    width: min(100%, 56rem);
    height: 100%;
  }

  dialog::backdrop {
    background: var(--scrim);
  }

  .sheet {
    gap: var(--space-4);
    padding: var(--space-3) var(--space-4) max(var(--space-5), env(safe-area-inset-bottom));
  }

  h2 {
    overflow-wrap: anywhere;
  }

  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin: 0 calc(-1 * var(--space-2)) calc(-1 * var(--space-2)) 0;
  }

  /* A wide dialog runs to several screens, and Close stays in reach. */
  @media (min-height: 30rem) {
    .wide {
      --heading-height: calc(var(--target) + var(--space-2));
      scroll-padding-top: var(--heading-height);
    }

    .wide > .sheet > .heading {
      position: sticky;
      top: 0;
      z-index: 3;
      min-height: var(--heading-height);
      margin-inline: calc(-1 * var(--space-4));
      padding-inline: var(--space-4) var(--space-2);
      background: var(--surface);
    }
  }

  /* On a phone it rises from the bottom, within reach of a thumb. */
  @media (max-width: 28rem) {
    dialog {
      margin-bottom: 0;
      border-width: 1px 0 0;
      border-radius: var(--radius-l) var(--radius-l) 0 0;
    }
  }

  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 1.5rem;
    }
  }
</style>
