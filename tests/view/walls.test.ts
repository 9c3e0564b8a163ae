import { describe, expect, test } from 'vitest';
import { ROSTER } from '#game/content/roster.ts';
import { faceOff } from '#game/modes/staging/face-off.ts';
import { partnerOf } from '#game/modes/staging/staging.ts';
import { LOOP_POSES, ONCE_POSES, PHASE_UNIT } from '#game/sim/poses.ts';
import { BODY_RADIUS } from '#game/sim/stage.ts';
import { ringOf } from '#game/view/body/ring.ts';
import { showFighters } from '#game/view/fighter.ts';
import { box, floor } from '#tests/fight/support/stages.ts';
import { loadRing, surfaceOf } from './support/bodies.ts';

/** The first fighter stands 0.75 m from the middle, as near to these walls as the sim allows. */
const DISTANCE = 1500;
const SIDE = BODY_RADIUS / 1000;
const BACK = -DISTANCE / 2000 - SIDE;
const SPAWNS = [
  [0, 0],
  [1, 0],
];
/** Metres. An elbow or a knee can only swing aside, which in a corner is not always enough. */
const slackOf = (bone) => (/lowerarm|calf/.test(bone) ? 0.15 : 0.05);
const room = (back, near = -5) => floor(box(back, near, 5, 5), SPAWNS);

describe.each(ROSTER)('$id', async ({ id }) => {
  const { bodies } = await loadRing(id);
  const show = (play, first) =>
    showFighters(ringOf(bodies, play), faceOff({ distance: DISTANCE, first }))[0];
  const poses = [...LOOP_POSES, ...ONCE_POSES].filter((pose) => !partnerOf(pose));

  test.each(poses)('%s keeps its joints out of a wall behind, and out of a corner', (pose) => {
    for (const near of [-5, -SIDE]) {
      for (let phase = 0; phase <= PHASE_UNIT; phase += 125) {
        const depths = Object.entries(show(room(BACK, near), { pose, phase })).map(
          ([bone, { x, z }]) => [bone, Math.max(BACK - x, near - z)],
        );
        expect(
          depths.filter(([bone, depth]) => depth > slackOf(bone)),
          `at phase ${phase}`,
        ).toEqual([]);
      }
    }
  });

  test('a body that lies at a wall sits up against it, and would otherwise lie through it', () => {
    const deepest = () => BACK - Math.min(...surfaceOf(bodies[0], 7, 'hair').map(({ x }) => x));
    show(undefined, { pose: 'lying' });
    expect(deepest()).toBeGreaterThan(0.4);
    const { head, pelvis } = show(room(BACK), { pose: 'lying' });
    expect(Math.abs(deepest())).toBeLessThan(0.06);
    expect(head.y - pelvis.y).toBeGreaterThan(0.4);
  });

  test('it sinks back smoothly as the wall is farther away', () => {
    const heads = Array.from(
      { length: 80 },
      (_, step) => show(room(BACK - step / 100), { pose: 'lying' }).head,
    );
    const moves = heads.slice(1).map((head, index) => head.distanceTo(heads[index]));
    expect(Math.max(...moves)).toBeLessThan(0.04);
    expect(heads.at(-1)).toEqual(show(undefined, { pose: 'lying' }).head);
  });

  test('furniture counts, at the scale of the fighters, and an open edge does not', () => {
    const heightIn = (play) => show(play, { pose: 'lying' }).head.y;
    const table = floor(box(-5, -5, 5, 5), SPAWNS, [box(-2, -0.5, BACK / 2, 0.5)]);
    expect(heightIn({ ...table, fighterScale: 0.5 })).toBeCloseTo(heightIn(room(BACK)), 1);
    const open = room(BACK);
    for (const corner of open.stage.outline) corner.wall = false;
    expect(heightIn(open)).toBe(heightIn(undefined));
  });
});
