/** What a gamepad is holding, whichever way it reports its directions. */
import type { Binding } from './keyboard.ts';

export type PadControl = Binding | 'start';

export interface PadReading {
  readonly mapping: string;
  readonly axes: readonly number[];
  readonly buttons: readonly { readonly pressed: boolean }[];
}

/** By their index in the standard mapping. The four face buttons lie as the four limbs do. */
const BUTTONS: readonly (readonly [number, PadControl])[] = [
  [2, 'one'],
  [3, 'two'],
  [0, 'three'],
  [1, 'four'],
  [4, 'bothHands'],
  [5, 'bothLegs'],
  [9, 'start'],
  [12, 'up'],
  [13, 'down'],
  [14, 'left'],
  [15, 'right'],
];

const DEAD_ZONE = 0.5;

/** A hat switch is one axis that goes clockwise from -1 (up) to 1, and rests far outside them. */
const HAT_AXIS = 9;
const HAT_TOLERANCE = 0.2;
const HAT: readonly (readonly PadControl[])[] = [
  ['up'],
  ['up', 'right'],
  ['right'],
  ['down', 'right'],
  ['down'],
  ['down', 'left'],
  ['left'],
  ['up', 'left'],
];

export function readPad({ mapping, axes, buttons }: PadReading): Set<PadControl> {
  const held = BUTTONS.filter(([index]) => buttons[index]?.pressed).map(([, control]) => control);
  held.push(...stick(axes[0], axes[1]));
  if (mapping !== 'standard') held.push(...stick(axes[6], axes[7]), ...hat(axes[HAT_AXIS]));
  return new Set(held);
}

function stick(x = 0, y = 0): PadControl[] {
  return [...tilt(x, 'left', 'right'), ...tilt(y, 'up', 'down')];
}

/** A value beyond ±1 is no tilt: it is how some pads rest an axis. */
function tilt(value: number, negative: PadControl, positive: PadControl): PadControl[] {
  const size = Math.abs(value);
  if (size < DEAD_ZONE || size > 1.01) return [];
  return [value < 0 ? negative : positive];
}

function hat(value = 0): readonly PadControl[] {
  const position = ((value + 1) * (HAT.length - 1)) / 2;
  const nearest = Math.round(position);
  return (Math.abs(position - nearest) < HAT_TOLERANCE && HAT[nearest]) || [];
}
