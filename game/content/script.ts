/** Inputs over time, as text: `b*3 n df+2` is back for three ticks, nothing for one, then down-forward and 2. */
import { BACK, DOWN, FORWARD, FOUR, type Input, ONE, THREE, TWO, UP } from '#game/sim/input.ts';

const BITS: Readonly<Record<string, Input>> = {
  f: FORWARD,
  b: BACK,
  u: UP,
  d: DOWN,
  1: ONE,
  2: TWO,
  3: THREE,
  4: FOUR,
};
const STEP = String.raw`(n|[fbud1-4][fbud1-4+]*)(\*[1-9]\d{0,3})?`;

export const SCRIPT = new RegExp(String.raw`^\s*${STEP}(\s+${STEP})*\s*$`);

/** One for each tick, with directions as the fighter sees them. */
export function inputsOf(script: string): Input[] {
  return script
    .trim()
    .split(/\s+/)
    .flatMap((step) => {
      const [held = '', ticks = 1] = step.split('*');
      const input = [...held].reduce((bits, letter) => bits | (BITS[letter] ?? 0), 0);
      return new Array<Input>(Number(ticks)).fill(input);
    });
}
