import { moveSideways } from '../menu-focus.ts';

/** Goes to the nearest button in the next column, whose rows need not line up with this one's. */
export function moveAcross(step: 1 | -1): void {
  const focused = document.activeElement;
  const menu = focused?.closest('section');
  if (!focused || !menu) return;
  if (focused.closest('fieldset')) {
    moveSideways(menu, step);
    return;
  }
  const from = focused.getBoundingClientRect();
  const [nearest] = [...menu.querySelectorAll('button')]
    .map((button) => {
      const { left, right, top } = button.getBoundingClientRect();
      const gap = step > 0 ? left - from.right : from.left - right;
      return { button, gap, distance: gap + Math.abs(top - from.top) };
    })
    .filter(({ gap }) => gap >= 0)
    .sort((one, other) => one.distance - other.distance);
  nearest?.button.focus();
}
