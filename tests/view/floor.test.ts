/** The ways off the floor begin and end in the right place, and do what their names say. */
import { describe, expect, test } from 'vitest';
import { ROSTER } from '#game/content/roster.ts';
import { faceOff } from '#game/modes/staging/face-off.ts';
import { PHASE_UNIT } from '#game/sim/poses.ts';
import { postureOf } from '#game/view/body/act.ts';
import { FORWARD, UP } from '#game/view/body/skeleton.ts';
import { loadRing } from './support/bodies.ts';

describe.each(ROSTER)('$id', async ({ id }) => {
  const ring = await loadRing(id);
  const postureAt = (pose, at) =>
    postureOf(ring, faceOff({ distance: 2500, first: { pose, phase: at * PHASE_UNIT } }), 0);
  const pointing = (axis, pose, at) =>
    axis.clone().applyQuaternion(postureAt(pose, at).turns.spine_03);
  const apart = ({ joints }, other) =>
    Math.max(...Object.keys(joints).map((bone) => joints[bone].distanceTo(other.joints[bone])));

  test.each([
    ['backRoll', 1, 'idle'],
    ['techRollLeft', 1, 'idle'],
    ['techRollRight', 1, 'idle'],
    ['getUpKickLow', 3, 'idle'],
    ['getUpKickMid', 3, 'idle'],
    ['groundHit', 1, 'lying'],
  ])('%s goes from lying, by phase %i, to %s', (pose, end, next) => {
    // A jolt has already begun on the tick of the blow.
    const leeway = pose === 'groundHit' ? 0.15 : 0.03;
    expect(apart(postureAt(pose, 0), postureAt('lying', 0))).toBeLessThan(leeway);
    expect(apart(postureAt(pose, end), postureAt(next, 0))).toBeLessThan(0.03);
  });

  test.each([
    ['techRollLeft', 1],
    ['techRollRight', -1],
  ])('%s turns the chest that way, and then to the floor', (pose, left) => {
    expect(left * pointing(FORWARD, pose, 0.2).x).toBeGreaterThan(0.8);
    expect(pointing(FORWARD, pose, 0.36).y).toBeLessThan(-0.8);
  });

  test('backRoll goes heels over head', () => {
    expect(pointing(UP, 'backRoll', 0.4).y).toBeLessThan(-0.9);
    const { foot_l, head } = postureAt('backRoll', 0.4).joints;
    expect(foot_l.z).toBeLessThan(head.z);
  });
});
