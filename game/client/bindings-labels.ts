/** What to call keys and buttons on screen. */
import type { Action } from '#contracts/bindings.ts';
import { layoutOf } from '#game/input/bindings.ts';
import { padLabel, START } from '#game/input/gamepad.ts';
import { keyLabel, SHARED_KEYS, SOLO_KEYS } from '#game/input/keyboard.ts';
import { heldInput, type Scheme, type Source } from '#game/input/layout.ts';
import type { Pad, Player } from '#game/input/pads.ts';
import type { Device } from '#game/input/prompt.ts';
import type { Input } from '#game/sim/input.ts';
import type { ControlsState } from './bindings.ts';

export type Hint = Action | 'confirm' | 'back';

export interface NamedDevice extends Device {
  readonly name: string;
}

/** The keyboard's three schemes, and then every pad. */
export function devicesOf({ pads }: ControlsState): [NamedDevice, ...NamedDevice[]] {
  return [
    { name: 'Keyboard', scheme: SOLO_KEYS, padIndex: null },
    { name: 'P1 keys', scheme: SHARED_KEYS[0], padIndex: null },
    { name: 'P2 keys', scheme: SHARED_KEYS[1], padIndex: null },
    ...pads.map(({ scheme, index }, order) => ({
      name: pads.length === 1 ? 'Gamepad' : `Pad ${order + 1}`,
      scheme,
      padIndex: index,
    })),
  ];
}

export function padOf({ pads }: ControlsState, index: number | null): Pad | undefined {
  return pads.find((pad) => pad.index === index);
}

export function heldOn(state: ControlsState, { padIndex }: Device): ReadonlySet<Source> {
  return padOf(state, padIndex)?.held ?? state.heldKeys;
}

export function inputOn(state: ControlsState, device: Device): Input {
  return heldInput(layoutOf(state.bindings, device.scheme), heldOn(state, device));
}

export function labelOf({ letters }: ControlsState, scheme: Scheme, source: Source): string {
  return scheme.kind === 'keys' ? keyLabel(source, letters) : padLabel(source, scheme);
}

const FIXED: Readonly<Record<Scheme['kind'], Partial<Record<Hint, Source>>>> = {
  keys: { confirm: 'Enter', back: 'Escape', pause: 'Escape' },
  standard: { confirm: 'button0', back: 'button1', pause: START },
  raw: {},
};

/** In a hint, a gamepad's direction needs no name, whichever lever or axis it is on. */
const ARROWS: Partial<Record<Hint, string>> = { up: '↑', down: '↓', left: '←', right: '→' };

/** The key or button to press for something, on one device. */
export function hintLabel(state: ControlsState, scheme: Scheme, hint: Hint): string {
  const arrow = ARROWS[hint];
  if (arrow && scheme.kind !== 'keys') return arrow;
  const layout = layoutOf(state.bindings, scheme);
  // Enter and Escape are nobody's, so two at one keyboard each need their own.
  const isShared = SHARED_KEYS.includes(scheme);
  const fixed = isShared && hint !== 'pause' ? undefined : FIXED[scheme.kind][hint];
  const menuActions = isShared
    ? ({ confirm: 'one', back: 'two' } as const)
    : ({ confirm: 'three', back: 'four' } as const);
  const action = hint === 'confirm' || hint === 'back' ? menuActions[hint] : hint;
  return labelOf(state, scheme, fixed ?? layout[action]?.[0] ?? '');
}

/** The device of one of two players, or else the one that was used last. */
export function schemeInUse(state: ControlsState, player?: Player): Scheme {
  if (player === undefined) return padOf(state, state.lastPad)?.scheme ?? SOLO_KEYS;
  return state.pads.find((pad) => pad.player === player)?.scheme ?? SHARED_KEYS[player];
}
