import { describe, expect, test } from 'vitest';
import { padLabel, padName, padScheme } from '#game/input/gamepad.ts';
import { heldInput } from '#game/input/layout.ts';
import { PadReader } from '#game/input/pad-reader.ts';
import { Pads } from '#game/input/pads.ts';
import { DOWN, FOUR, LEFT, ONE, RIGHT, THREE, UP } from '#game/sim/input.ts';
import { padReport } from './support/pad-report.ts';

test.each([
  ['face buttons', 'standard', {}, [2, 1], ONE | FOUR],
  ['a trigger', 'standard', {}, [6], ONE | THREE],
  ['the D-pad', 'standard', {}, [13, 15], DOWN | RIGHT],
  ['the left stick', 'standard', { 0: -0.7, 1: 0.7 }, [], LEFT | DOWN],
  ['a drifting stick', 'standard', { 0: 0.3 }, [], 0],
  ['a D-pad on axes 6 and 7', '', { 6: 1, 7: -1 }, [], RIGHT | UP],
  ['axes that rest at 3.29', '', { 6: 3.29, 9: 3.29 }, [], 0],
  ['a hat that rests at 1.29', '', { 9: 1.286 }, [], 0],
  ['a hat that has not reported yet', '', { 9: 0 }, [], 0],
  ['a hat held down-right', '', { 9: -0.143 }, [], DOWN | RIGHT],
])('as it comes, a pad understands %s', (_, mapping, axes, pressed, input) => {
  const reader = new PadReader();
  reader.read(padReport({ mapping }), 0);
  const held = reader.read(padReport({ mapping, axes, pressed }), 8);
  expect(heldInput(padScheme({ id: '', mapping }).defaults, held)).toBe(input);
});

test.each([
  ['a trigger that rests at -1', 2, [-1, -0.5, 0, 0.6, 1, -1], '. . . + + .'],
  ['a trigger that rests at 1', 2, [1, 0.5, -0.6, 1], '. . - .'],
  ['a trigger that reads 0 until pulled', 5, [0, -0.94, -0.6, 1, -0.6, -1, 1], '. . . + . . +'],
  ['an on-off trigger that reads 0 until pulled', 5, [0, 1, -1, -1, 1], '. + . . +'],
  ['a D-pad axis, which is no trigger', 6, [0, -1, 0, 1, -1, 0], '. - . + - .'],
  ['a stick that rests off centre', 0, [0.55, 0.6, 1, 0.55, -1], '. . + . -'],
  ['a stick that was tilted when it showed up', 0, [-1, 0, 0, 0, 0, -1, 1], '. . . . . - +'],
  ['a stick that trembles at the threshold', 0, [0, 0.55, 0.48, 0.55, 0.3], '. + + + .'],
  ['a hat on another axis', 4, [3.29, -1, 0.714, 3.29], '. hatUp hatLeft .'],
])('without a mapping: %s', (_, axis, values, expected) => {
  const reader = new PadReader();
  const heard = values.map((value, step) => {
    const held = reader.read(padReport({ mapping: '', axes: { [axis]: value } }), step * 100);
    return [...held].join().replace(`axis${axis}`, '') || '.';
  });
  expect(heard.join(' ')).toBe(expected);
});

test.each([
  ['Xbox 360 Controller (XInput STANDARD GAMEPAD)', 'standard', 'Xbox 360 Controller', 'X'],
  ['DualSense (STANDARD GAMEPAD Vendor: 054c Product: 0ce6)', 'standard', 'DualSense', '□'],
  ['057e-2009-Pro Controller', 'standard', 'Pro Controller', 'Y'],
  ['USB  Joystick   (Vendor: 0079 Product: 0006)', '', 'USB Joystick', 'Button 3'],
  ['', '', 'Gamepad', 'Button 3'],
])('"%s" is named', (id, mapping, name, button) => {
  expect([padName(id), padLabel('button2', padScheme({ id, mapping }))]).toEqual([name, button]);
});

describe('whose pad it is', () => {
  function plugging() {
    const pads = new Pads();
    /** Each name is a pad, at the index of its place in the list. */
    const plug = (...ids: (string | null)[]) => {
      pads.update(
        ids.flatMap((id, index) => (id ? padReport({ id, index }) : [])),
        0,
      );
      return Object.fromEntries(pads.all.map(({ name, player }) => [name, player]));
    };
    return { pads, plug };
  }

  test('goes by the order of plugging in, and a third sits out', () => {
    const { plug } = plugging();
    expect(plug(null, 'b')).toEqual({ b: 0 });
    expect(plug('a', 'b', 'c')).toEqual({ b: 0, a: 1, c: null });
  });

  test("stays when the other player's is unplugged, and comes back at any index", () => {
    const { plug } = plugging();
    plug('a', 'b');
    expect(plug(null, 'b')).toEqual({ b: 1 });
    plug();
    expect(plug('b')).toEqual({ b: 1 });
    expect(plug('b', 'spare')).toEqual({ b: 1, spare: 0 });
  });

  test('can be chosen, which swaps two pads', () => {
    const { pads, plug } = plugging();
    plug('a', 'b');
    pads.give(1, 0);
    expect(plug('a', 'b')).toEqual({ a: 1, b: 0 });
  });
});
