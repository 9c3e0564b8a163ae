/** Which keys or buttons do what, on any device. */
import { ACTIONS, type Action } from '#contracts/bindings.ts';
import { DOWN, FOUR, type Input, LEFT, ONE, RIGHT, THREE, TWO, UP } from '#game/sim/input.ts';

/** Something that can be held: a key's `code`, or a gamepad's `button3`, `axis1-` or `hatUp`. */
export type Source = string;

/** For each action its main source, and then any spares. */
export type Layout = Readonly<Partial<Record<Action, readonly Source[]>>>;

/** What has a layout of its own: the whole keyboard, a half of it, or a model of gamepad. */
export interface Scheme {
  readonly id: string;
  readonly kind: 'keys' | 'standard' | 'raw';
  /** Its actions are the ones that can be bound. */
  readonly defaults: Layout;
}

/** A chord has a key of its own, because keyboards drop some combinations. */
const INPUTS: Readonly<Record<Action, Input>> = {
  up: UP,
  down: DOWN,
  left: LEFT,
  right: RIGHT,
  one: ONE,
  two: TWO,
  three: THREE,
  four: FOUR,
  oneTwo: ONE | TWO,
  threeFour: THREE | FOUR,
  oneThree: ONE | THREE,
  twoFour: TWO | FOUR,
  reset: 0,
  pause: 0,
};

export function actionsOf(layout: Layout): Action[] {
  return ACTIONS.filter((action) => layout[action]);
}

export function sourcesOf(layout: Layout): Source[] {
  return Object.values(layout).flat();
}

export function actionOf(layout: Layout, source: Source): Action | undefined {
  return ACTIONS.find((action) => layout[action]?.includes(source));
}

export function heldInput(layout: Layout, held: Iterable<Source>): Input {
  let input = 0;
  for (const source of held) {
    const action = actionOf(layout, source);
    if (action) input |= INPUTS[action];
  }
  return input;
}
