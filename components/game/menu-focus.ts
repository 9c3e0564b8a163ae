/** Moving the browser's own focus through a menu, so that keys, pads and the mouse all agree. */

/** A button, a link, or the chosen one of a row of options, unless it is for the mouse alone. */
const STOPS = ':is(button:enabled, a[href], input:checked:enabled):not([tabindex="-1"])';

export function moveFocus(menu: HTMLElement, step: 1 | -1): void {
  neighbour([...menu.querySelectorAll<HTMLElement>(STOPS)], step)?.focus();
}

/** Picks the next option in a row of them, or goes to the button beside this one. */
export function moveSideways(menu: HTMLElement, step: 1 | -1): void {
  const focused = document.activeElement;
  const options = focused?.closest('fieldset')?.querySelectorAll('input');
  if (options) {
    const option = neighbour([...options], step);
    option?.click();
    option?.focus();
    return;
  }
  const top = focused?.getBoundingClientRect().top;
  const stops = [...menu.querySelectorAll<HTMLElement>(STOPS)];
  neighbour(
    stops.filter((stop) => stop.getBoundingClientRect().top === top),
    step,
  )?.focus();
}

/** Of the focused element, wrapping round; the first if none of them has the focus. */
function neighbour(elements: HTMLElement[], step: 1 | -1): HTMLElement | undefined {
  const current = elements.indexOf(document.activeElement as HTMLElement);
  return elements.at(current < 0 ? 0 : (current + step) % elements.length);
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
