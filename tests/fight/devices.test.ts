import { describe, expect, test } from 'vitest';
import { readPad } from '#game/input/gamepad.ts';
import { keyControls, keyLabel, SHARED_KEYS, SOLO_KEYS } from '#game/input/keyboard.ts';

describe('the keyboard', () => {
  test('gives no key two jobs', () => {
    for (const layouts of [[SOLO_KEYS], SHARED_KEYS]) {
      const keys = layouts.flatMap((layout) => Object.values(layout).flat());
      expect(new Set(keys).size).toBe(keys.length);
    }
  });

  test('has one key for a chord', () => {
    expect(keyControls(SOLO_KEYS, new Set(['KeyO', 'ArrowLeft']))).toEqual(['left', 'one', 'two']);
  });

  test("shows the layout's own letters", () => {
    const azerty = new Map([['KeyW', 'z']]);
    expect(['KeyW', 'KeyS', 'ArrowUp'].map((key) => keyLabel(key, azerty))).toEqual([
      'Z',
      'S',
      '↑',
    ]);
  });
});

test.each([
  ['face buttons', 'standard', {}, [2, 1], ['one', 'four']],
  ['the D-pad', 'standard', {}, [13, 15], ['down', 'right']],
  ['the left stick', 'standard', { 0: -0.7, 1: 0.7 }, [], ['left', 'down']],
  ['a drifting stick', 'standard', { 0: 0.3 }, [], []],
  ['a D-pad on axes 6 and 7', '', { 6: 1, 7: -1 }, [], ['right', 'up']],
  ['axes that rest at 3.29', '', { 6: 3.29, 9: 3.29 }, [], []],
  ['a hat that rests at 1.29', '', { 9: 1.286 }, [], []],
  ['a hat that has not reported yet', '', { 9: 0 }, [], []],
  ['a hat held down-right', '', { 9: -0.143 }, [], ['down', 'right']],
])('a gamepad: %s', (_, mapping, tilted, pressed, controls) => {
  const axes = Array.from({ length: 10 }, (_, index) => tilted[index] ?? 0);
  const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: pressed.includes(index) }));
  expect([...readPad({ mapping, axes, buttons })]).toEqual(controls);
});
