import { typedLetters, type Language } from '../../../../shared/languages/language.ts';
import { KeyLetters } from './key-letters.ts';

const CONTROL = 'button, a';

const elementOf = ({ target }: Event) => (target instanceof Element ? target : null);

const isForPage = (event: Event) =>
  Boolean(elementOf(event)?.closest('input, textarea, select') ?? document.querySelector('dialog[open]'));

/** Safari sends the press that ends a composition after its end, known only by this code. */
const COMPOSING_KEY_CODE = 229;
const isComposing = (event: KeyboardEvent) => event.isComposing || event.keyCode === COMPOSING_KEY_CODE;

/** AltGr, which Windows reports as Ctrl and Alt, and a Mac's Option write ß or ñ. With a plain letter they are shortcuts. */
const isAltLetter = ({ altKey, key }: KeyboardEvent) => altKey && /^\P{ASCII}$/u.test(key);

/** Tells the presses of physical keys that are meant for the board from those meant for the rest of the page. */
export class PhysicalKeys {
  readonly #letters = new KeyLetters();
  /** The focus stays on a button that was used, or comes back after its dialog, without the player choosing so. */
  #lastUsed: Element | null = null;

  /** For each press, click or move of the focus. On-screen keys do not count: Enter twice on L types LL. */
  noteUse(event: Event, keyboard: Element | undefined): void {
    const target = elementOf(event);
    if (!target || target.closest('dialog')) return;
    if (event.type !== 'focusin' && !keyboard?.contains(target)) this.#lastUsed = target.closest(CONTROL);
    else if (target !== this.#lastUsed) this.#lastUsed = null;
  }

  /** Letters, "Enter" or "Backspace". None when the key is not the board's, and two for ß. */
  read(event: KeyboardEvent, language: Language, hasDraft: boolean): string[] {
    if (event.metaKey || isComposing(event) || isForPage(event)) return [];
    if (event.ctrlKey || event.altKey) return isAltLetter(event) ? typedLetters(event.key, language) : [];

    if (event.key === 'Backspace') return ['Backspace'];
    if (event.key !== 'Enter') return this.#letters.read(event, language);
    const control = elementOf(event)?.closest(CONTROL);
    const isForControl = control && !(hasDraft && control === this.#lastUsed);
    return event.repeat || isForControl ? [] : ['Enter'];
  }

  /** The letters of a finished composition. The presses that made it gave none. */
  readComposed(event: CompositionEvent, language: Language): string[] {
    if (isForPage(event)) return [];
    return [...event.data.normalize()].flatMap((character) => typedLetters(character, language));
  }
}
