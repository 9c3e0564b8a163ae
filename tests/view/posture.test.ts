import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { ANIMATIONS } from '#game/content/animation/library.ts';
import { ROSTER } from '#game/content/roster.ts';
import { PHASE_UNIT, POSES } from '#game/sim/poses.ts';
import { strikingPoint } from '#game/view/body/aim.ts';
import { showFighter } from '#game/view/fighter.ts';
import { loadBody, lowestOf, surfaceOf } from './support/bodies.ts';
import { faceOff } from './support/snapshots.ts';

const STANDING = [
  'idle',
  'crouch',
  'walkForward',
  'walkBack',
  'blockHigh',
  'blockLow',
  'hitMid',
  'jab',
  'cross',
];
/** Metres above the floor at which a strike of each level lands. */
const HEIGHTS = { high: [1.3, 1.75], mid: [0.65, 1.45], low: [0, 0.45] };

function phasesOf(pose, count) {
  const end = PHASE_UNIT * (ANIMATIONS[pose].limb ? 3 : 1);
  return Array.from({ length: count + 1 }, (_, step) => (step * end) / count);
}

const farthestMove = (from, to) =>
  Math.max(...Object.keys(from).map((bone) => from[bone].distanceTo(to[bone])));

describe.each(ROSTER)('$id', async ({ id, kit }) => {
  const body = await loadBody(id);
  const show = (first, rest = {}) => showFighter(body, faceOff({ first, ...rest }), 0);

  test.each(POSES)('%s has finite joints that never jump', (pose) => {
    for (const distance of [620, 2000]) {
      const frames = phasesOf(pose, 150).map((phase) => show({ pose, phase }, { distance }));
      const moves = frames.slice(1).map((joints, index) => farthestMove(frames[index], joints));
      expect(moves.every(Number.isFinite)).toBe(true);
      expect(Math.max(...moves)).toBeLessThan(0.22);
    }
  });

  test.each(POSES)('%s keeps the body out of the floor', (pose) => {
    for (const phase of phasesOf(pose, 12)) {
      show({ pose, phase }, { distance: 1100 });
      expect(lowestOf(surfaceOf(body, 9, 'hair')), `at phase ${phase}`).toBeGreaterThan(-0.04);
    }
  });

  test.each([...STANDING, 'lying'])('%s is always on the floor', (pose) => {
    for (const phase of phasesOf(pose, 6)) {
      show({ pose, phase }, { distance: 1100 });
      expect(Math.abs(lowestOf(surfaceOf(body, 3, 'hair'))), `at phase ${phase}`).toBeLessThan(
        0.02,
      );
    }
  });

  test.each([
    ['walkForward', 600, 'ball_r', [0, 450]],
    ['walkForward', 600, 'ball_l', [470, 1000]],
    ['walkBack', -600, 'ball_l', [0, 450]],
    ['walkBack', -600, 'ball_r', [470, 1000]],
  ])('in %s of %i mm, %s stays where it is planted', (pose, stride, bone, phases) => {
    const [from, to] = phases.map(
      (phase) => show({ pose, phase, x: -2000 + (stride * phase) / PHASE_UNIT })[bone],
    );
    expect(from.distanceTo(to)).toBeLessThan(0.02);
  });

  test('every move lands on the opponent, at its level, from its full reach and from close', async () => {
    const opponent = await loadBody(id);
    for (const { pose, reach, level } of kit.moves) {
      for (const distance of [reach, 750]) {
        const snapshot = faceOff({ distance, radians: 0, first: { pose, phase: PHASE_UNIT } });
        const tip = strikingPoint(showFighter(body, snapshot, 0), ANIMATIONS[pose].limb);
        showFighter(opponent, snapshot, 1);
        const gap = Math.min(...surfaceOf(opponent, 7).map((point) => point.distanceTo(tip)));
        const which = `${pose} at ${distance} mm`;
        expect.soft(gap, which).toBeLessThan(0.13);
        expect.soft(tip.x, `${which} goes through`).toBeLessThan(distance / 2000);
        expect.soft(tip.y, which).toBeGreaterThan(HEIGHTS[level][0]);
        expect.soft(tip.y, which).toBeLessThan(HEIGHTS[level][1]);
      }
    }
  });

  test('the skinned bones go where the solver says', () => {
    const joints = show({ pose: 'spinKick', phase: 1000 }, { radians: 1 });
    for (const [name, bone] of Object.entries(body.skeleton.bones)) {
      expect(bone.getWorldPosition(new Vector3()).distanceTo(joints[name])).toBeLessThan(1e-5);
    }
  });

  test('a pose takes over from the one before in steps', () => {
    const previous = { pose: 'roundhouse', phase: 1000 };
    const frames = [0, 1, 2, 3, 4, 5, 6].map((poseTicks) => show({ previous, poseTicks }));
    const heights = frames.map(({ foot_r }) => foot_r.y);
    expect(heights[0]).toBeGreaterThan(1.2);
    expect(heights).toEqual(heights.toSorted((a, b) => b - a));
    expect(farthestMove(frames[6], show({}))).toBe(0);
  });

  test('a body that is hit again in the air stays level', () => {
    const { head, pelvis } = show({ pose: 'launched', previous: { pose: 'launched', phase: 600 } });
    expect(Math.abs(head.y - pelvis.y)).toBeLessThan(0.2);
  });

  test.each([400, 700, 1000])('a jab finds a body that is juggled at %i mm', async (y) => {
    const second = { pose: 'launched', phase: 550, y };
    const snapshot = faceOff({ distance: 900, first: { pose: 'jab', phase: PHASE_UNIT }, second });
    const tip = strikingPoint(showFighter(body, snapshot, 0), ANIMATIONS.jab.limb);
    const { pelvis } = showFighter(await loadBody(id), snapshot, 1);
    expect(tip.distanceTo(pelvis)).toBeLessThan(0.42);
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
