/** Which keys do what. Keys are bound by their place (`event.code`), whatever letters they bear. */
import type { Control } from '#game/sim/input.ts';

/** A chord has a key of its own, because keyboards drop some combinations. */
export type Binding = Control | 'bothHands' | 'bothLegs';

/** The first key of each binding is the one that is shown. */
export type KeyLayout = Readonly<Record<Binding, readonly [string, ...string[]]>>;

export const CONTROLS_OF: Readonly<Record<Binding, readonly Control[]>> = {
  left: ['left'],
  right: ['right'],
  up: ['up'],
  down: ['down'],
  one: ['one'],
  two: ['two'],
  three: ['three'],
  four: ['four'],
  bothHands: ['one', 'two'],
  bothLegs: ['three', 'four'],
};

const BINDINGS = Object.keys(CONTROLS_OF) as Binding[];

export const SOLO_KEYS: KeyLayout = {
  up: ['KeyW', 'ArrowUp'],
  left: ['KeyA', 'ArrowLeft'],
  down: ['KeyS', 'ArrowDown'],
  right: ['KeyD', 'ArrowRight'],
  one: ['KeyU'],
  two: ['KeyI'],
  three: ['KeyJ'],
  four: ['KeyK'],
  bothHands: ['KeyO'],
  bothLegs: ['KeyL'],
};

/** Two players at one keyboard, each with a half. */
export const SHARED_KEYS: readonly [KeyLayout, KeyLayout] = [
  {
    up: ['KeyW'],
    left: ['KeyA'],
    down: ['KeyS'],
    right: ['KeyD'],
    one: ['KeyR'],
    two: ['KeyT'],
    three: ['KeyF'],
    four: ['KeyG'],
    bothHands: ['KeyY'],
    bothLegs: ['KeyH'],
  },
  {
    up: ['ArrowUp'],
    left: ['ArrowLeft'],
    down: ['ArrowDown'],
    right: ['ArrowRight'],
    one: ['KeyI', 'Numpad4'],
    two: ['KeyO', 'Numpad5'],
    three: ['KeyK', 'Numpad1'],
    four: ['KeyL', 'Numpad2'],
    bothHands: ['KeyP', 'Numpad6'],
    bothLegs: ['Semicolon', 'Numpad3'],
  },
];

export function keyControls(layout: KeyLayout, heldKeys: ReadonlySet<string>): Control[] {
  return BINDINGS.filter((binding) => layout[binding].some((key) => heldKeys.has(key))).flatMap(
    (binding) => CONTROLS_OF[binding],
  );
}

/** From a key's code to the letter printed on it. */
export type KeyLetters = ReadonlyMap<string, string>;

const SYMBOLS = new Map([
  ['ArrowUp', '↑'],
  ['ArrowLeft', '←'],
  ['ArrowDown', '↓'],
  ['ArrowRight', '→'],
  ['Semicolon', ';'],
]);

export function keyLabel(code: string, letters: KeyLetters): string {
  return letters.get(code)?.toUpperCase() ?? SYMBOLS.get(code) ?? code.replace('Key', '');
}

/** Empty where the browser won't tell, and labels then follow a US keyboard. */
export async function readKeyLetters(): Promise<KeyLetters> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<KeyLetters> } };
  try {
    return (await keyboard?.getLayoutMap()) ?? new Map();
  } catch {
    return new Map();
  }
}
