/** The layouts that gamepads start with, and the names of pads and their buttons. */
import type { Layout, Scheme, Source } from './layout.ts';

/** On a standard pad it always pauses, as Escape does. */
export const START: Source = 'button9';

/** The four face buttons lie as the four limbs do. */
const STANDARD: Layout = {
  up: ['button12', 'axis1-'],
  down: ['button13', 'axis1+'],
  left: ['button14', 'axis0-'],
  right: ['button15', 'axis0+'],
  one: ['button2'],
  two: ['button3'],
  three: ['button0'],
  four: ['button1'],
  oneTwo: ['button4'],
  threeFour: ['button5'],
  oneThree: ['button6'],
  twoFour: ['button7'],
  reset: ['button8'],
};

/** A guess for a pad without a mapping: the buttons of most arcade sticks, and every usual lever. */
const RAW: Layout = {
  up: ['hatUp', 'axis1-', 'axis7-'],
  down: ['hatDown', 'axis1+', 'axis7+'],
  left: ['hatLeft', 'axis0-', 'axis6-'],
  right: ['hatRight', 'axis0+', 'axis6+'],
  one: ['button0'],
  two: ['button3'],
  three: ['button1'],
  four: ['button2'],
  oneTwo: ['button4'],
  threeFour: ['button5'],
  oneThree: ['button6'],
  twoFour: ['button7'],
  reset: ['button8'],
  pause: ['button9'],
};

export function padScheme({ id, mapping }: Pick<Gamepad, 'id'> & { mapping: string }): Scheme {
  return mapping === 'standard'
    ? { id: `standard:${id}`, kind: 'standard', defaults: STANDARD }
    : { id: `raw:${id}`, kind: 'raw', defaults: RAW };
}

/** Without the vendor and product numbers, which Chromium puts last and Firefox first. */
export function padName(id: string): string {
  const name = id.replace(/^[\da-f]{1,4}-[\da-f]{1,4}-|\([^()]*(Vendor|STANDARD)[^()]*\)/gi, '');
  return name.replace(/\s+/g, ' ').trim() || 'Gamepad';
}

const SHARED_BUTTONS = ['L3', 'R3', 'D-pad ↑', 'D-pad ↓', 'D-pad ←', 'D-pad →', 'Home'];
const XBOX = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Select', 'Start'];
const MAKERS: readonly (readonly [RegExp, readonly string[]])[] = [
  [/054c|DualS/i, ['✕', '◯', '□', '△', 'L1', 'R1', 'L2', 'R2', 'Share', 'Options']],
  [/057e|Joy-Con/i, ['B', 'A', 'Y', 'X', 'L', 'R', 'ZL', 'ZR', '−', '+']],
];

const OTHER_PARTS = new Map(
  Object.entries({ hatUp: 'D-pad ↑', hatDown: 'D-pad ↓', hatLeft: 'D-pad ←', hatRight: 'D-pad →' }),
);
const STANDARD_STICKS = new Map(
  Object.entries({
    'axis0-': 'Stick ←',
    'axis0+': 'Stick →',
    'axis1-': 'Stick ↑',
    'axis1+': 'Stick ↓',
    'axis2-': 'R stick ←',
    'axis2+': 'R stick →',
    'axis3-': 'R stick ↑',
    'axis3+': 'R stick ↓',
  }),
);

/** As it is printed on the pad, where that is known. Otherwise it is counted from 1. */
export function padLabel(source: Source, { id, kind }: Scheme): string {
  const [, part, index, way] = /^(button|axis)(\d+)([+-]?)$/.exec(source) ?? [];
  if (!part) return OTHER_PARTS.get(source) ?? source;
  const number = Number(index);
  if (part === 'axis') {
    const stick = kind === 'standard' || number < 2 ? STANDARD_STICKS.get(source) : undefined;
    return stick ?? `Axis ${number + 1}${way === '-' ? '−' : '+'}`;
  }
  const faces = MAKERS.find(([maker]) => maker.test(id))?.[1] ?? XBOX;
  const printed = kind === 'standard' ? [...faces, ...SHARED_BUTTONS][number] : undefined;
  return printed ?? `Button ${number + 1}`;
}
