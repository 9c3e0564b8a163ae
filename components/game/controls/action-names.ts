import type { Action } from '#contracts/bindings.ts';

/** Each action in words, and in notation where it has one. */
export const ACTION_NAMES: Readonly<Record<Action, readonly [name: string, command?: string]>> = {
  up: ['Up'],
  down: ['Down'],
  left: ['Left'],
  right: ['Right'],
  one: ['Left punch', '1'],
  two: ['Right punch', '2'],
  three: ['Left kick', '3'],
  four: ['Right kick', '4'],
  oneTwo: ['Both fists', '1+2'],
  threeFour: ['Both legs', '3+4'],
  oneThree: ['Left throw', '1+3'],
  twoFour: ['Right throw', '2+4'],
  reset: ['Reset'],
  pause: ['Pause'],
};
