import { expect, test } from 'vitest';
import { bodiesOf, cornersOf } from '#game/client/bout.ts';
import { lockedIn, newSelection, stepped, undone } from '#game/client/selection.ts';

const HANDS = { P1: 0, P2: 1, any: null };
const STEPS = {
  left: (selection, hand) => stepped(selection, hand, -1),
  right: (selection, hand) => stepped(selection, hand, 1),
  pick: lockedIn,
  back: undone,
};

/** A locked choice is written with a full stop. */
function after(mode, script: string): string {
  let selection = newSelection(mode, ['boxer', 'kicker']);
  for (const [hand, step] of script.split(', ').map((it) => it.split(' '))) {
    selection = STEPS[step](selection, HANDS[hand]);
  }
  return selection?.fighters.map((id, side) => id + (selection.locked[side] ? '.' : '')).join(' ');
}

test.each([
  ['cpu', 'P1 left', 'grappler kicker'],
  ['cpu', 'P1 pick, P1 right, P1 right', 'boxer. boxer'],
  ['cpu', 'P1 pick, P1 back, P1 right', 'kicker kicker'],
  ['cpu', 'P1 back', undefined],
  ['arcade', 'P1 right, P1 pick', 'kicker. kicker.'],
  ['arcade', 'P1 back', undefined],
  ['friend', 'P2 right, P1 right, P2 pick', 'kicker grappler.'],
  ['friend', 'P1 pick, P1 right, P1 pick', 'boxer. kicker'],
  ['friend', 'P2 pick, P1 back', 'boxer kicker.'],
  ['friend', 'P2 pick, P2 back', 'boxer kicker'],
  ['friend', 'P2 pick, any back', 'boxer kicker'],
  ['friend', 'any pick, any pick', 'boxer. kicker.'],
])('%s: %s gives %s', (mode, script, expected) => {
  expect(after(mode, script)).toBe(expected);
});

test('only in a mirror match is the second outfit worn', () => {
  const outfits = (fighters) => [
    bodiesOf({ fighters }).map(({ variant }) => variant),
    cornersOf({ mode: 'cpu', fighters }).map(({ figureUrl }) => figureUrl.includes('-alt')),
  ];
  expect(outfits(['boxer', 'boxer'])).toEqual([
    [0, 1],
    [false, true],
  ]);
  expect(outfits(['boxer', 'kicker'])).toEqual([
    [0, 0],
    [false, false],
  ]);
});
