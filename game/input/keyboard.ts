/** Keys are bound by their place (`event.code`), and shown by the letters that they bear. */
import type { Scheme, Source } from './layout.ts';

export const SOLO_KEYS: Scheme = {
  id: 'solo',
  kind: 'keys',
  defaults: {
    up: ['KeyW', 'ArrowUp'],
    down: ['KeyS', 'ArrowDown'],
    left: ['KeyA', 'ArrowLeft'],
    right: ['KeyD', 'ArrowRight'],
    one: ['KeyU'],
    two: ['KeyI'],
    three: ['KeyJ'],
    four: ['KeyK'],
    oneTwo: ['KeyO'],
    threeFour: ['KeyL'],
    oneThree: ['KeyP'],
    twoFour: ['Semicolon'],
    reset: ['KeyR', 'Backspace'],
  },
};

/** Two players at one keyboard, each with a half. */
export const SHARED_KEYS: readonly [Scheme, Scheme] = [
  {
    id: 'first',
    kind: 'keys',
    defaults: {
      up: ['KeyW'],
      down: ['KeyS'],
      left: ['KeyA'],
      right: ['KeyD'],
      one: ['KeyR'],
      two: ['KeyT'],
      three: ['KeyF'],
      four: ['KeyG'],
      oneTwo: ['KeyY'],
      threeFour: ['KeyH'],
      oneThree: ['KeyV'],
      twoFour: ['KeyB'],
    },
  },
  {
    id: 'second',
    kind: 'keys',
    defaults: {
      up: ['ArrowUp'],
      down: ['ArrowDown'],
      left: ['ArrowLeft'],
      right: ['ArrowRight'],
      one: ['KeyI', 'Numpad4'],
      two: ['KeyO', 'Numpad5'],
      three: ['KeyK', 'Numpad1'],
      four: ['KeyL', 'Numpad2'],
      oneTwo: ['KeyP', 'Numpad6'],
      threeFour: ['Semicolon', 'Numpad3'],
      oneThree: ['Comma', 'Numpad7'],
      twoFour: ['Period', 'Numpad8'],
    },
  },
];

/**
 * Keys that the menus or the browser need. Control would close the tab along with W, and macOS
 * reports Caps Lock as held for as long as its light is on.
 */
const RESERVED =
  /^(Escape|(Numpad)?Enter|Tab|CapsLock|ContextMenu|(Control|Alt|Meta|OS)(Left|Right)|F\d+|Unidentified|)$/;

export function isReservedKey(code: Source): boolean {
  return RESERVED.test(code);
}

/** From a key's code to the letter printed on it. */
export type KeyLetters = ReadonlyMap<Source, string>;

const US_LABELS: KeyLetters = new Map(
  Object.entries({
    ArrowUp: '↑',
    ArrowLeft: '←',
    ArrowDown: '↓',
    ArrowRight: '→',
    Backquote: '`',
    Backslash: '\\',
    BracketLeft: '[',
    BracketRight: ']',
    Comma: ',',
    Equal: '=',
    Escape: 'Esc',
    Minus: '-',
    Period: '.',
    Quote: "'",
    Semicolon: ';',
    ShiftLeft: 'Left Shift',
    ShiftRight: 'Right Shift',
    Slash: '/',
    NumpadAdd: 'Num +',
    NumpadDecimal: 'Num .',
    NumpadDivide: 'Num /',
    NumpadMultiply: 'Num *',
    NumpadSubtract: 'Num -',
  }),
);

export function keyLabel(code: Source, letters: KeyLetters): string {
  const letter = letters.get(code)?.trim();
  // The capital of ß is two letters.
  if (letter) return letter.toUpperCase().length === letter.length ? letter.toUpperCase() : letter;
  return (
    US_LABELS.get(code) ??
    code
      .replace(/^(Key|Digit)/, '')
      .replace('Numpad', 'Num')
      .replace(/([a-z])([A-Z\d])/g, '$1 $2')
  );
}

/** Empty where the browser won't tell. */
export async function readKeyLetters(): Promise<KeyLetters> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<KeyLetters> } };
  try {
    return new Map((await keyboard?.getLayoutMap()) ?? []);
  } catch {
    return new Map();
  }
}

/** The letter that a press shows its key to bear, for browsers that won't tell beforehand. */
export function letterOf({ code, key, shiftKey }: KeyboardEvent): string | undefined {
  return [...key].length === 1 && !shiftKey && !code.startsWith('Numpad') ? key : undefined;
}
