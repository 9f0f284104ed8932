let screenStart: HTMLElement | undefined;

/** For the element a new screen begins at: a screen reader reads it, and Tab goes on from it. */
export function takeFocus(element: HTMLElement): void {
  screenStart = element;
  element.focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** For the field that a form begins with. On a phone, the focus would throw a keyboard over the page. */
export function focusUnlessTouch(field: HTMLElement): void {
  if (matchMedia('(pointer: fine)').matches) field.focus();
}

/** Gives a lost focus back to where it was or, if that has left the page, to where the screen begins. */
export function restoreFocus(was: Element | null): void {
  const isLost = () => document.activeElement === document.body;
  if (isLost() && was instanceof HTMLElement) was.focus();
  if (isLost()) screenStart?.focus({ preventScroll: true });
}
