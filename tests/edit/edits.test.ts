/** What an owner can do to a draft, and what is refused. */
import * as fc from 'fast-check';
import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { arenaEdit } from '#contracts/edit.ts';
import { faultOf } from '#game/edit/checks.ts';
import { record, redo, startHistory, undo } from '#game/edit/history.ts';
import { addCorner, moveCorner, moveSpawn, removeCorner, toggleWall } from '#game/edit/layout.ts';
import { withScale } from '#game/edit/placement.ts';
import {
  addToProp,
  erase,
  makeProp,
  mergeProps,
  removeFromProp,
  restore,
  splitProp,
} from '#game/edit/props.ts';
import { readSet, SplatSetError, sizeOf, writeSet } from '#game/edit/splat-set.ts';
import { matrixOf } from '#game/editor/cloud.ts';
import savedEdit from './saved/edit-v1.json';

const COUNT = 5000;
const saved = arenaEdit.parse(savedEdit);
const [chair] = saved.props;
const range = (from, to) => new Uint8Array(COUNT).fill(1, from, to);
const sizes = ({ props }) => props.map(({ id, splats }) => [id, sizeOf(readSet(splats, COUNT))]);
const drawn = (layout) => ({ ...saved, layout });

test('the saved edit opens, and means what it does to the worker', () => {
  expect(faultOf(saved, COUNT)).toBeNull();
  expect(readSet(chair.splats, COUNT)).toEqual(range(10, 110));
  const placed = new Vector3(1, 2, 3).applyMatrix4(matrixOf(saved.placement));
  expect(placed.distanceTo(new Vector3(2.319, 2.465, 6.527))).toBeLessThan(0.002);
});

describe('sets of splats', () => {
  test('any comes back as it was', () => {
    fc.assert(
      fc.property(fc.array(fc.nat(20_000), { maxLength: 8 }), (runs) => {
        const set = Uint8Array.from(runs.flatMap((run, index) => Array(run).fill(index % 2)));
        expect(Buffer.compare(readSet(writeSet(set), set.length), set)).toBe(0);
      }),
    );
  });

  test('any text is a set within the room, or is refused as damaged', () => {
    fc.assert(
      fc.property(fc.oneof(fc.base64String(), fc.string()), (text) => {
        try {
          expect(readSet(text, COUNT)).toHaveLength(COUNT);
        } catch (error) {
          expect(error).toBeInstanceOf(SplatSetError);
        }
      }),
    );
  });
});

describe('props', () => {
  test('a new prop takes its splats from the old', () => {
    const edit = makeProp(saved, range(80, 200), 3);
    expect(sizes(edit)).toEqual([
      ['chair_01', 70],
      ['thing_01', 120],
    ]);
    expect(faultOf(edit, COUNT)).toBeNull();
  });

  test('splats are added and removed', () => {
    expect(sizes(addToProp(saved, chair, range(100, 150)))).toEqual([['chair_01', 140]]);
    expect(sizes(removeFromProp(saved, chair, range(100, 150)))).toEqual([['chair_01', 90]]);
  });

  test('a split shares out splats and weight, and a merge undoes it', () => {
    const edit = splitProp(saved, chair, range(70, 400));
    expect(sizes(edit)).toEqual([
      ['chair_01', 60],
      ['chair_02', 40],
    ]);
    expect(edit.props).toMatchObject([{ kilograms: 3 }, { kilograms: 2, name: 'Chair 2' }]);
    expect(mergeProps(edit, ...edit.props, COUNT)).toEqual(saved);
  });

  test('erasing a whole prop rejects it, and restoring gives its splats back', () => {
    const edit = erase(saved, range(5, 120));
    expect([edit.props[0].status, faultOf(edit, COUNT)]).toEqual(['rejected', null]);
    expect(restore(edit, range(5, 120)).erased).toBe(saved.erased);
  });
});

test('corners are added, removed and opened, and the outline keeps three', () => {
  const five = addCorner(saved.layout, 0, 2, { x: 0, z: 2.5 });
  expect(five.stage.outline.map(({ wall }) => wall)).toEqual([true, true, false, false, true]);
  expect(removeCorner(five, 0, 3)).toEqual(saved.layout);
  expect(toggleWall(five, 0, 0).stage.outline[0].wall).toBe(false);
  expect(removeCorner(removeCorner(saved.layout, 0, 0), 0, 0).stage.outline).toHaveLength(3);
});

test('a drawn stage is scaled with the room', () => {
  const { layout } = withScale(saved, 1);
  expect([layout.spawns[1].x, layout.fighterScale]).toEqual([0.5, 0.4]);
});

const hole = (x, z) =>
  [
    [x, z],
    [x + 0.6, z],
    [x, z + 0.6],
  ].map(([x, z]) => ({ x, z, wall: true }));
const withHole = (x, z) =>
  drawn({ ...saved.layout, stage: { ...saved.layout.stage, holes: [hole(x, z)] } });
const many = Array.from({ length: 17 }, (_, n) => ({
  ...chair,
  id: `p${n}`,
  splats: writeSet(range(400 + 30 * n, 430 + 30 * n)),
}));

test.each([
  ['a crossed outline', drawn(moveCorner(saved.layout, 0, 0, { x: 3, z: 0 })), /crosses itself/],
  ['a corner on an edge', drawn(moveCorner(saved.layout, 0, 0, { x: 2, z: 1 })), /crosses itself/],
  ['a spawn outside', drawn(moveSpawn(saved.layout, 1, { x: 5, z: 0 })), /Fighter 2 .* wall/],
  ['a spawn in a wall', drawn(moveSpawn(saved.layout, 0, { x: -1.9, z: 0 })), /Fighter 1 .* wall/],
  ['a spawn in furniture', withHole(0.9, -0.1), /Fighter 2 .* wall/],
  ['spawns in one spot', drawn(moveSpawn(saved.layout, 0, { x: 0.9, z: 0 })), /each other/],
  ['an obstacle outside', withHole(4, 4), /obstacle/],
  ['an empty prop', removeFromProp(saved, chair, range(0, COUNT)), /“Chair” would be empty/],
  ['a split into nothing', splitProp(saved, chair, range(0, COUNT)), /would be empty/],
  ['a nameless prop', { ...saved, props: [{ ...chair, name: ' ' }] }, /needs a name/],
  ['shared splats', { ...saved, props: [chair, { ...chair, id: 'other' }] }, /shares splats/],
  ['seventeen props', { ...saved, props: many }, /at most 16/],
  ['a room that is one prop', makeProp(saved, range(200, COUNT), 9), /half of the room/],
  ['erasing everything', erase(saved, range(0, COUNT)), /whole room/],
  [
    'splats of another room',
    { ...saved, erased: writeSet(new Uint8Array(COUNT + 1).fill(1)) },
    /another room/,
  ],
  ['a room on its side', { ...saved, placement: { ...saved.placement, tilt: [0, 90] } }, /tilted/],
])('%s is refused with the reason', (_, edit, reason) => {
  expect(faultOf(edit, COUNT)).toMatch(reason);
});

test('a new step after an undo drops the redo', () => {
  const undone = undo(record(record(startHistory('a'), 'b'), 'c'));
  expect([undone.present, redo(undone).present]).toEqual(['b', 'c']);
  expect(redo(record(undone, 'd')).present).toBe('d');
  expect(undo(undo(undo(undone))).present).toBe('a');
});
