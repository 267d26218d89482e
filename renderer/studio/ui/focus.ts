const CHOSEN_TAB = '[role=tab][aria-selected=true]';

/** Once the view has been drawn, focuses the first of these that is there, or else the chosen tab. */
export function focusSoon(...selectors: string[]): void {
  requestAnimationFrame(() => setTimeout(() => focusFirst(selectors)));
}

/** For when what had the focus may have left the screen. */
export function rescueFocus(): void {
  if (document.activeElement === document.body) focusFirst([]);
}

function focusFirst(selectors: readonly string[]): void {
  const found = [...selectors, CHOSEN_TAB, 'main .button-primary', 'main button']
    .map((selector) => document.querySelector<HTMLElement>(selector))
    .find((element) => element !== null);
  found?.focus();
  if (found instanceof HTMLInputElement) found.select();
}
