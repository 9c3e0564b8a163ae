import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ROSTER } from '#game/content/roster.ts';
import { addGate, moveGate, removeGate, reorderStop } from '#game/edit/course.ts';
import { circuitOf, courseFaultOf } from '#game/modes/trial/circuit.ts';
import { box, floor, prop, SIXTEEN_PROPS, STAGES } from '../fight/support/stages.ts';
import { BUILT_IN, botRun, gate, playOf } from './support/runs.ts';

test.each(BUILT_IN)(
  'the course made for the %s has every kind of gate, and every fighter’s bot finishes it',
  (id) => {
    for (const { id: fighter } of ROSTER) {
      const { run, inputs, config } = botRun(playOf(id), { fighter });
      expect(run.time).toBe(inputs.length);
      const { stops, pads } = config.course;
      const kinds = [...stops, ...pads].map((it) => (it.prop >= 0 ? 'furniture' : it.kind));
      expect(new Set(kinds)).toEqual(
        new Set(['checkpoint', 'target', 'furniture', 'boost', 'hazard']),
      );
    }
  },
);

const CUPBOARD = floor(box(-0.65, -0.27, 0.65, 0.27), [
  [-0.36, 0],
  [0.36, 0],
]);

test.each(
  Object.entries({
    ...STAGES,
    crowded: { ...STAGES.ragged, props: SIXTEEN_PROPS },
    cupboard: CUPBOARD,
  }),
)('an awkward floor gets a course that can be finished: %s', (_, play) => {
  expect(botRun(play).run.time).not.toBeNull();
});

test('so does any room with a table and chairs', () => {
  const metres = (min, max) => fc.integer({ min: 10 * min, max: 10 * max }).map((it) => it / 10);
  const chairs = fc.array(fc.tuple(metres(-2, 2), metres(-2, 2)), { maxLength: 6 });
  fc.assert(
    fc.property(
      metres(2, 7),
      metres(2, 7),
      metres(-1, 1),
      chairs,
      (width, depth, table, places) => {
        const spawns: [number, number][] = [
          [-0.8, -1],
          [0.8, -1],
        ];
        const room = floor(box(-width, -depth, width, depth), spawns, [
          box(table, 0, table + 0.8, 1),
        ]);
        const props = places.map((place, index) => prop(`chair_${index}`, place));
        const { run, config } = botRun({ ...room, props });
        expect([run.time !== null, config.course.stops.length > 5]).toEqual([true, true]);
      },
    ),
    { numRuns: 15 },
  );
});

test('a course’s key follows the room and the course, and not how they were written', () => {
  const { play, course, key } = circuitOf(playOf('dorm'));
  const backwards = Object.fromEntries(Object.entries({ ...play, course }).reverse());
  expect(circuitOf(backwards).key).toBe(key);
  expect(circuitOf({ ...play, course: { ...course, pads: [] } }).key).not.toBe(key);
  expect(circuitOf({ ...play, course, props: play.props.slice(1) }).key).not.toBe(key);
});

test.each([
  ['outside the stage', [gate('checkpoint', 1.4), gate('checkpoint', 9)], [], 'checkpoint 2'],
  ['far beyond a wall', [gate('target', 0, 5)], [], 'target 1'],
  ['behind the table', [gate('checkpoint', 1.4)], [], null],
  ['on the table, within reach', [gate('target', 0)], [], null],
])('a stop %s', (_, stops, pads, named) => {
  const fault = courseFaultOf(STAGES['table between'], { stops, pads });
  expect(fault).toEqual(named && expect.stringContaining(named));
});

test('a hazard that fills a corridor is jumped', () => {
  const course = { stops: [gate('checkpoint', 0, 1.6)], pads: [gate('hazard', 0, 0.3)] };
  expect(courseFaultOf(STAGES.corridor, course)).toBeNull();
});

test('gates are added, moved, reordered and removed', () => {
  let course = { stops: [gate('checkpoint', 1)], pads: [] };
  course = addGate(addGate(course, gate('target', 2)), gate('hazard', 3));
  course = reorderStop(moveGate(course, 'pads', 0, { x: 4, z: 5 }), 1, -1);
  expect(course).toEqual({
    stops: [gate('target', 2), gate('checkpoint', 1)],
    pads: [gate('hazard', 4, 5)],
  });
  expect(removeGate(course, 'stops', 0).stops).toEqual([gate('checkpoint', 1)]);
});
