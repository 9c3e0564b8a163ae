/** Throws, on every pairing of real bodies: hands hold on, and nobody passes through anybody. */
import { Line3, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { ROSTER } from '#game/content/roster.ts';
import { faceOff } from '#game/modes/staging/face-off.ts';
import { PHASE_UNIT, THROW_IMPACT_PHASE } from '#game/sim/poses.ts';
import { THROW_TICKS } from '#game/sim/throws.ts';
import { pressingPoint } from '#game/view/body/grip.ts';
import { handleOf } from '#game/view/body/holds.ts';
import { showFighters } from '#game/view/fighter.ts';
import { loadRing, lowestOf, surfaceOf } from './support/bodies.ts';

const IMPACT = THROW_IMPACT_PHASE / PHASE_UNIT;
const TICKS = Array.from({ length: THROW_TICKS + 1 }, (_, tick) => tick / THROW_TICKS);

/** Two joints, and the metres round them that are solid on the slightest body. */
const BONES = [
  ['pelvis', 'spine_03', 0.1],
  ['spine_03', 'neck_01', 0.085],
  ['neck_01', 'head', 0.06],
  ...['l', 'r'].flatMap((side) => [
    [`thigh_${side}`, `calf_${side}`, 0.06],
    [`calf_${side}`, `foot_${side}`, 0.045],
  ]),
];
/** Balls between two holds, which are as large as each body is. */
const BULK = [
  ['belly', 'lowerBack'],
  ['chest', 'upperBack'],
  ['leftEar', 'rightEar'],
];
/** Metres that flesh and clothes may give. */
const GIVE = 0.05;

const HINGES = ['lowerarm_l', 'lowerarm_r', 'calf_l', 'calf_r'];
/** Metres a tick: more than a knee in a somersault, and less than one that changes sides. */
const FASTEST = 0.6;

const THROWS = ROSTER.flatMap(({ id, kit }) =>
  kit.moves.flatMap((move) => (move.throw ? [{ thrower: id, style: move.throw.style }] : [])),
);
const BOUTS = THROWS.flatMap((bout) => ROSTER.map(({ id }) => ({ ...bout, victim: id })));

const staged = (first, second, at) =>
  faceOff({
    distance: 700,
    radians: 0.6,
    first: { pose: first, phase: at * PHASE_UNIT },
    second: { pose: second, phase: at * PHASE_UNIT },
  });

const distanceTo = (surface, point) =>
  surface.reduce((least, vertex) => Math.min(least, vertex.distanceTo(point)), Infinity);

const near = (body, point, radius) =>
  surfaceOf(body, 3).filter((vertex) => vertex.distanceTo(point) < radius);

function solidsOf(body, joints) {
  const placeOf = (hold) => {
    const { bone, point } = handleOf(body, hold);
    body.skeleton.bones[bone].updateWorldMatrix(true, false);
    return body.skeleton.bones[bone].localToWorld(point.clone());
  };
  const balls = BULK.map(([part, opposite]) => {
    const across = new Line3(placeOf(part), placeOf(opposite));
    const centre = across.getCenter(new Vector3());
    return { part, core: new Line3(centre, centre), radius: across.distance() / 2 };
  });
  const bones = BONES.map(([part, end, radius]) => ({
    part,
    core: new Line3(joints[part], joints[end]),
    radius,
  }));
  return [...balls, ...bones];
}

function overlaps({ bodies }, joints) {
  const [first, second] = bodies.map((body, side) => solidsOf(body, joints[side]));
  return first.flatMap((one) =>
    second.map((other) => ({
      parts: `${one.part} in ${other.part}`,
      depth: one.radius + other.radius - Math.sqrt(one.core.distanceSqToLine3(other.core)),
    })),
  );
}

const centimetres = (metres) => `${Math.round(100 * metres)} cm`;

describe.each(BOUTS)("$thrower's $style on $victim", async ({ thrower, victim, style }) => {
  const ring = await loadRing(thrower, victim);
  const poses = [`throw.${style}`, `thrown.${style}`];
  const show = (at) => showFighters(ring, staged(...poses, at));

  test('each grip is on the other body from first to last', () => {
    const grips = poses.flatMap((pose, side) =>
      ring.bodies[side].animations[pose].grips.map((grip) => ({ ...grip, side })),
    );
    expect(grips.filter(({ side, to }) => side === 0 && to > 0.5)).not.toEqual([]);
    const loose = grips.flatMap(({ side, limb, on, from, to }) =>
      [0, 0.35, 0.7, 1].flatMap((share) => {
        const at = from + share * (to - from);
        const point = pressingPoint(show(at)[side], limb);
        const gap = distanceTo(surfaceOf(ring.bodies[1 - side], 2), point);
        return gap > 0.06 ? [`${poses[side]} ${at}: ${limb} ${centimetres(gap)} off ${on}`] : [];
      }),
    );
    expect(loose).toEqual([]);
  });

  test('heads, trunks and legs stay out of each other', () => {
    const faults = TICKS.flatMap((at) =>
      overlaps(ring, show(at))
        .filter(({ depth }) => depth > GIVE)
        .map(({ parts, depth }) => `${at.toFixed(2)}: ${parts} by ${centimetres(depth)}`),
    );
    expect(faults).toEqual([]);
  });

  test('no elbow or knee flips over', () => {
    const frames = Array.from({ length: 4 * THROW_TICKS + 1 }, (_, step) => step / 4 / THROW_TICKS);
    const faults = frames.map(show).flatMap((both, step, all) =>
      both.flatMap((joints, side) =>
        HINGES.flatMap((bone) => {
          const moved = joints[bone].distanceTo((all[step - 1] ?? both)[side][bone]);
          const fault = `${poses[side]} ${frames[step].toFixed(2)}: ${bone} ${centimetres(moved)}`;
          return moved < FASTEST / 4 ? [] : [fault];
        }),
      ),
    );
    expect(faults).toEqual([]);
  });

  test('neither body enters the floor', () => {
    const faults = TICKS.filter((_, tick) => tick % 2 === 0).flatMap((at) => {
      show(at);
      return ring.bodies.flatMap((body, side) => {
        const lowest = lowestOf(surfaceOf(body, 13, 'hair'));
        return lowest < -GIVE ? [`${poses[side]} ${at.toFixed(2)}: ${centimetres(lowest)}`] : [];
      });
    });
    expect(faults).toEqual([]);
  });

  test('it hurts as the back meets the floor, or a fist, a foot or a forehead the face', () => {
    const [one, other] = show(IMPACT);
    const [striker, struck] = ring.bodies;
    if (other.neck_01.y < 0.6) {
      const trunk = near(struck, other.spine_03, 0.3);
      expect(lowestOf(trunk)).toBeLessThan(0.1);
      return;
    }
    const weapons = [one.head, one.hand_r, one.ball_r].flatMap((at) => near(striker, at, 0.2));
    const face = near(struck, other.head, 0.2);
    expect(Math.min(...face.map((point) => distanceTo(weapons, point)))).toBeLessThan(0.03);
  });

  test.each([
    [0, 'grabbing', 'grabbed', 1],
    [1, 'idle', 'lying', 0],
  ])('at %i, they stand as in %s and %s', (at, first, second, moment) => {
    const wanted = showFighters(ring, staged(first, second, moment));
    for (const [side, joints] of show(at).entries()) {
      for (const [bone, joint] of Object.entries(joints)) {
        expect(joint.distanceTo(wanted[side][bone]), `${poses[side]} ${bone}`).toBeLessThan(0.03);
      }
    }
  });
});

describe.each(ROSTER)("$id's grabs", async ({ id }) => {
  const ring = await loadRing(id);
  /** Metres by which each hand is ahead of the thrower's neck. */
  function reachOf(first) {
    const [joints] = showFighters(ring, faceOff({ distance: 800, first }));
    return [joints.hand_l, joints.hand_r].map(({ x }) => x - joints.neck_01.x);
  }

  test.each([
    ['grabLeft', [true, false]],
    ['grabRight', [false, true]],
    ['grabBoth', [true, true]],
  ])('%s shows its break before it lands, and on into the hold', (pose, leads) => {
    const caught = { pose, phase: PHASE_UNIT, poseTicks: 12, startX: -400, startZ: 0 };
    const holding = { pose: 'grabbing', phase: 300, poseTicks: 6, previous: caught };
    for (const moment of [{ pose, phase: 600 }, caught, holding]) {
      const isOut = reachOf(moment).map((metres) => metres > 0.2);
      expect(isOut, `${moment.pose} at ${moment.phase}`).toEqual(leads);
    }
  });

  test('a grab that has caught nobody is not drawn to the opponent', () => {
    const missing = { pose: 'grabLeft', phase: 1500 };
    const snapshot = faceOff({ distance: 900, first: missing, second: { pose: 'crouch' } });
    const [{ hand_l }, { head }] = showFighters(ring, snapshot);
    expect(hand_l.y).toBeGreaterThan(head.y + 0.1);
  });
});
