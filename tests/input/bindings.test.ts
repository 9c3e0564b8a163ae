import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  DEFAULT_BINDINGS,
  layoutOf,
  parseBindings,
  rebind,
  restoreDefaults,
  writeBindings,
} from '#game/input/bindings.ts';
import { padScheme } from '#game/input/gamepad.ts';
import { keyLabel, SHARED_KEYS, SOLO_KEYS } from '#game/input/keyboard.ts';
import { actionsOf, heldInput, sourcesOf } from '#game/input/layout.ts';
import { FOUR, LEFT, ONE, THREE, TWO } from '#game/sim/input.ts';

const [FIRST, SECOND] = SHARED_KEYS;
const STICK = padScheme({ id: 'Arcade Stick', mapping: '' });
const SAVED = readFileSync(new URL('saved/bindings-v1.json', import.meta.url), 'utf8');

test.each([
  ['KeyO', ONE | TWO],
  ['KeyL', THREE | FOUR],
  ['KeyP', ONE | THREE],
  ['Semicolon', TWO | FOUR],
])('%s is a chord', (key, buttons) => {
  expect(heldInput(SOLO_KEYS.defaults, [key, 'ArrowLeft'])).toBe(buttons | LEFT);
});

test("keys are shown by the layout's own letters", () => {
  const letters = new Map(Object.entries({ KeyW: 'z', Minus: 'ß' }));
  const keys = ['KeyW', 'Minus', 'KeyS', 'ArrowUp', 'Digit1', 'Numpad4', 'PageUp'];
  expect(keys.map((key) => keyLabel(key, letters)).join()).toBe('Z,ß,S,↑,1,Num 4,Page Up');
});

describe('rebinding', () => {
  test.each([
    ['a free key replaces the main one', 'up', 'Space', { up: ['Space', 'ArrowUp'] }],
    ['a key in use swaps', 'one', 'KeyW', { one: ['KeyW'], up: ['KeyU', 'ArrowUp'] }],
    ["another's spare is just taken", 'one', 'ArrowUp', { one: ['ArrowUp'], up: ['KeyW'] }],
    ['its own spare comes first', 'up', 'ArrowUp', { up: ['ArrowUp', 'KeyW'] }],
    ['Escape is refused', 'one', 'Escape', {}],
    ['Enter is refused', 'one', 'Enter', {}],
  ] as const)('%s', (_, action, key, changes) => {
    const bindings = rebind(DEFAULT_BINDINGS, { scheme: SOLO_KEYS, action }, key);
    expect(layoutOf(bindings, SOLO_KEYS)).toEqual({ ...SOLO_KEYS.defaults, ...changes });
  });

  test('swaps between two players at one keyboard', () => {
    const bindings = rebind(DEFAULT_BINDINGS, { scheme: FIRST, action: 'one' }, 'KeyI');
    expect(layoutOf(bindings, FIRST).one).toEqual(['KeyI']);
    expect(layoutOf(bindings, SECOND).one).toEqual(['KeyR', 'Numpad4']);
    expect(layoutOf(bindings, SOLO_KEYS)).toBe(SOLO_KEYS.defaults);
  });

  test("one player's defaults leave the other's own keys alone", () => {
    let bindings = rebind(DEFAULT_BINDINGS, { scheme: FIRST, action: 'one' }, 'KeyI');
    bindings = rebind(bindings, { scheme: SECOND, action: 'two' }, 'KeyM');
    bindings = restoreDefaults(bindings, FIRST);
    expect(layoutOf(bindings, FIRST)).toEqual(FIRST.defaults);
    expect(layoutOf(bindings, SECOND)).toEqual({ ...SECOND.defaults, two: ['KeyM', 'Numpad5'] });
  });

  test.each([
    ['one player', [SOLO_KEYS]],
    ['two players', SHARED_KEYS],
    ['a standard pad', [padScheme({ id: 'Pad', mapping: 'standard' })]],
    ['a stick', [STICK]],
  ])('never leaves %s an action unbound or a source with two jobs', async (_, schemes) => {
    const pool = [...schemes.flatMap((it) => sourcesOf(it.defaults)), 'Space', 'Enter', 'button9'];
    const change = fc.tuple(
      fc.constantFrom(...schemes),
      fc.constantFrom(...actionsOf(schemes[0].defaults), null),
      fc.constantFrom(...pool),
    );
    await fc.assert(
      fc.property(fc.array(change, { maxLength: 40, size: 'max' }), (changes) => {
        let bindings = DEFAULT_BINDINGS;
        for (const [scheme, action, source] of changes) {
          bindings = action
            ? rebind(bindings, { scheme, action }, source)
            : restoreDefaults(bindings, scheme);
        }
        const layouts = schemes.map((scheme) => layoutOf(bindings, scheme));
        const sources = layouts.flatMap(sourcesOf);
        expect(new Set(sources).size).toBe(sources.length);
        expect(layouts.flatMap(Object.values).filter((it) => it.length === 0)).toEqual([]);
        expect(parseBindings(writeBindings(bindings))).toEqual(bindings);
      }),
      { seed: 8, numRuns: 200 },
    );
  });
});

describe('saved bindings', () => {
  test('of version 1 open', () => {
    const bindings = parseBindings(SAVED);
    expect(layoutOf(bindings, SOLO_KEYS).up).toEqual(['Space', 'ArrowUp']);
    expect(layoutOf(bindings, STICK).oneTwo).toEqual(['axis2+']);
    expect(layoutOf(bindings, padScheme({ id: 'Another', mapping: '' }))).toBe(STICK.defaults);
  });

  test.each([
    ['missing', null],
    ['cut short', SAVED.slice(0, 90)],
    ['not an object', '7'],
    ['of another version', SAVED.replace('"version":1', '"version":2')],
  ])('that are %s give the defaults', (_, text) => {
    expect(parseBindings(text)).toEqual(DEFAULT_BINDINGS);
  });

  test.each([
    ['an action missing', '"one":["KeyI"],', ''],
    ['an action unbound', '["KeyI"]', '[]'],
    ['a key with two jobs', '"KeyI"', '"KeyU"'],
    ['Escape bound', '"KeyI"', '"Escape"'],
    ['a number for a key', '"KeyI"', '73'],
  ])('lose only the layout that has %s', (_, from, to) => {
    expect([...parseBindings(SAVED.replace(from, to)).keys()]).toEqual([STICK.id]);
  });
});
