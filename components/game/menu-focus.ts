/** Moving the browser's own focus through a menu, so that keys, pads and the mouse all agree. */

/** One stop for each row: a button, a link, or the chosen one of a row of options. */
const STOPS = 'button, a[href], input:checked';

export function moveFocus(menu: HTMLElement, step: 1 | -1): void {
  const stops = [...menu.querySelectorAll<HTMLElement>(STOPS)];
  const current = stops.indexOf(document.activeElement as HTMLElement);
  stops.at(current < 0 ? 0 : (current + step) % stops.length)?.focus();
}

/** In a row of options, picks the neighbour. */
export function changeOption(step: 1 | -1): void {
  const options = [
    ...(document.activeElement?.closest('fieldset')?.querySelectorAll('input') ?? []),
  ];
  const next = options.at((options.findIndex((option) => option.checked) + step) % options.length);
  next?.click();
  next?.focus();
}

/** Presses the focused button, or accepts an option and goes on to the next row. */
export function confirmFocused(menu: HTMLElement): void {
  const focused = document.activeElement;
  const pressable = focused instanceof HTMLButtonElement || focused instanceof HTMLAnchorElement;
  if (pressable) focused.click();
  else moveFocus(menu, 1);
}

export function focusFirst(menu: HTMLElement): void {
  const first = menu.querySelector<HTMLElement>('[data-primary]') ?? menu.querySelector(STOPS);
  first?.focus({ preventScroll: true });
}
