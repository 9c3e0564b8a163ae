import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { ROSTER } from '#game/content/roster.ts';
import { faceOff } from '#game/modes/staging/face-off.ts';
import { partnerOf, stagePose } from '#game/modes/staging/staging.ts';
import { LOOP_POSES, ONCE_POSES, PHASE_UNIT } from '#game/sim/poses.ts';
import { postureOf } from '#game/view/body/act.ts';
import { showFighters } from '#game/view/fighter.ts';
import { loadRing, lowestOf, surfaceOf } from './support/bodies.ts';

const GROUNDED = ['idle', 'crouch', 'walkForward', 'walkBack', 'sidewalkLeft', 'lying'];
const FALLS = ['launched', 'juggled', 'spun', 'parried', 'slammed', 'swept', 'knockedBack'];

const spread = (end, count) => Array.from({ length: count + 1 }, (_, step) => (step * end) / count);

const farthestMove = (from, to) =>
  Math.max(...Object.keys(from).map((bone) => from[bone].distanceTo(to[bone])));

/** The phase of a leap that stays one however finely the phases are cut, or null. */
function leapBetween(jointsAt, from, to, first = jointsAt(from), last = jointsAt(to)) {
  if (farthestMove(first, last) < 0.1) return null;
  if (to - from < 2) return from;
  const middle = (from + to) / 2;
  const joints = jointsAt(middle);
  return (
    leapBetween(jointsAt, from, middle, first, joints) ??
    leapBetween(jointsAt, middle, to, joints, last)
  );
}

describe.each(ROSTER)('$id', async ({ id, kit }) => {
  const ring = await loadRing(id);
  const [body] = ring.bodies;
  const show = (first, rest = {}) => showFighters(ring, faceOff({ first, ...rest }))[0];
  const poses = [...LOOP_POSES, ...ONCE_POSES, ...new Set(kit.moves.map(({ pose }) => pose))];
  const endOf = (pose) => PHASE_UNIT * (body.animations[pose].limb ? 3 : 1);

  test.each(poses)('%s has finite joints that never leap', (pose) => {
    for (const distance of [700, 2000]) {
      const jointsAt = (phase) =>
        postureOf(ring, faceOff({ distance, first: { pose, phase } }), 0).joints;
      const phases = spread(endOf(pose), 12);
      const leaps = phases.slice(1).map((to, index) => leapBetween(jointsAt, phases[index], to));
      expect(
        leaps.filter((phase) => phase !== null),
        `at ${distance} mm`,
      ).toEqual([]);
    }
  });

  test.each(poses.filter((pose) => !partnerOf(pose)))('%s stays out of the floor', (pose) => {
    for (const phase of spread(endOf(pose), 12)) {
      const { y } = stagePose(pose, phase / endOf(pose)).fighters[0];
      show({ pose, phase, y }, { distance: 1100 });
      expect(lowestOf(surfaceOf(body, 23, 'hair')), `at phase ${phase}`).toBeGreaterThan(-0.05);
    }
  });

  test.each(GROUNDED)('%s is always on the floor', (pose) => {
    for (const at of spread(1, 6)) {
      showFighters(ring, stagePose(pose, at));
      expect(Math.abs(lowestOf(surfaceOf(body, 5, 'hair'))), `at ${at}`).toBeLessThan(0.035);
    }
  });

  test.each(FALLS)('%s lands with its trunk where a lying one is', (pose) => {
    const [landed, lying] = [show({ pose, phase: PHASE_UNIT }), show({ pose: 'lying' })];
    expect(landed.pelvis.distanceTo(lying.pelvis)).toBeLessThan(0.08);
    expect(landed.head.distanceTo(lying.head)).toBeLessThan(0.15);
  });

  test('the skinned bones go where the solver says', () => {
    const joints = show({ pose: 'spun', phase: 300 }, { radians: 1 });
    for (const [name, bone] of Object.entries(body.skeleton.bones)) {
      expect(bone.getWorldPosition(new Vector3()).distanceTo(joints[name])).toBeLessThan(1e-5);
    }
  });

  test('a pose takes over from the one before in steps', () => {
    const previous = { ...faceOff().fighters[0].previous, pose: 'crouch' };
    const frames = spread(20, 20).map((poseTicks) => show({ previous, poseTicks }));
    const heights = frames.map(({ head }) => head.y);
    expect(heights[0] - show({ pose: 'crouch' }).head.y).toBeLessThan(0.1);
    expect(heights).toEqual(heights.toSorted((a, b) => a - b));
    expect(farthestMove(frames[20], show({}))).toBe(0);
  });

  test('a crouch of one tick, on the way to a sidestep, is hardly seen', () => {
    const previous = { ...faceOff().fighters[0].previous, pose: 'crouch', poseTicks: 1 };
    const { head } = show({ pose: 'sidestepLeft', previous, poseTicks: 0 });
    expect(show({}).head.y - head.y).toBeLessThan(0.08);
  });

  test.each(['juggled', 'spun'])('a body that is %s stays level', (pose) => {
    for (const phase of spread(PHASE_UNIT, 10)) {
      const { head, pelvis } = show({ pose, phase, y: 500 });
      expect(Math.abs(head.y - pelvis.y)).toBeLessThan(0.25);
    }
  });

  test('the head follows the opponent into the air', () => {
    const gaze = (second) => {
      show({}, { second, distance: 1200 });
      return body.skeleton.bones.head.getWorldDirection(new Vector3()).y;
    };
    expect(gaze({ y: 900 })).toBeGreaterThan(gaze({}) + 0.3);
    expect(gaze({ pose: 'lying' })).toBeLessThan(gaze({}) - 0.3);
  });
});
