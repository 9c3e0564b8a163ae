/** What a press means in a menu. Some meanings are fixed, so that no binding can lock anyone out. */
import type { Action } from '#contracts/bindings.ts';
import { START } from './gamepad.ts';
import { actionOf, type Layout, type Scheme, type Source } from './layout.ts';

export type MenuCommand = 'up' | 'down' | 'left' | 'right' | 'confirm' | 'back' | 'start';

const OF_ACTION: Partial<Record<Action, MenuCommand>> = {
  up: 'up',
  down: 'down',
  left: 'left',
  right: 'right',
  one: 'confirm',
  three: 'confirm',
  two: 'back',
  four: 'back',
  pause: 'start',
};

/** Tab, and Space unless it is bound, are left to the browser, which works menus with them. */
const FIXED_KEYS = new Map<Source, MenuCommand>([
  ['ArrowUp', 'up'],
  ['ArrowDown', 'down'],
  ['ArrowLeft', 'left'],
  ['ArrowRight', 'right'],
  ['Enter', 'confirm'],
  ['NumpadEnter', 'confirm'],
  ['Escape', 'back'],
]);

/** These steer menus too, unless they have been given another job. */
const UNBOUND_KEYS = new Map<Source, MenuCommand>([
  ['KeyW', 'up'],
  ['KeyS', 'down'],
  ['KeyA', 'left'],
  ['KeyD', 'right'],
]);

const STANDARD_PAD = new Map<Source, MenuCommand>([
  ['button12', 'up'],
  ['button13', 'down'],
  ['button14', 'left'],
  ['button15', 'right'],
  ['axis1-', 'up'],
  ['axis1+', 'down'],
  ['axis0-', 'left'],
  ['axis0+', 'right'],
  ['button0', 'confirm'],
  ['button1', 'back'],
  [START, 'start'],
]);

export function menuCommandOf(
  { kind }: Scheme,
  layout: Layout,
  source: Source,
): MenuCommand | undefined {
  if (kind === 'standard') return STANDARD_PAD.get(source);
  const action = actionOf(layout, source);
  return FIXED_KEYS.get(source) ?? (action ? OF_ACTION[action] : UNBOUND_KEYS.get(source));
}

export function isDirection(command: MenuCommand | undefined): boolean {
  return command === 'up' || command === 'down' || command === 'left' || command === 'right';
}
