import * as fc from 'fast-check';
import { MathUtils, PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { faceOff } from '#game/modes/staging/face-off.ts';
import { THROW_STYLES } from '#game/sim/poses.ts';
import { frameShot } from '#game/view/camera/director.ts';
import { HUD_SHARE } from '#game/view/camera/framing.ts';
import { lookAroundShot } from '#game/view/camera/look-around.ts';
import { shakeCamera } from '#game/view/camera/shake.ts';
import { placeCamera } from '#game/view/camera/shot.ts';
import { showFighters } from '#game/view/fighter.ts';
import { FIRST_ORBIT, firstOrbitIn, moveOrbit } from '#game/view/orbit.ts';
import { loadRing } from './support/bodies.ts';
import { BARE_DORM, DORM, roundInDorm } from './support/rounds.ts';

const RING = await loadRing('grappler', 'boxer');

/** A wide floor that ends `gap` metres along +x from the origin. */
function floorEndingAt(gap, fighterScale = 1, wall = true) {
  const corners = [
    [-20, -20],
    [gap, -20],
    [gap, 20],
    [-20, 20],
  ];
  const outline = corners.map(([x, z]) => ({ x: x * fighterScale, z: z * fighterScale, wall }));
  return { stage: { outline }, fighterScale };
}

function film(snapshot, { aspect = 16 / 9, floor = floorEndingAt(20), ring = RING } = {}) {
  const bodies = showFighters(ring, snapshot);
  const shot = frameShot(snapshot, bodies, aspect, floor);
  const camera = new PerspectiveCamera();
  placeCamera(camera, shot, floor.fighterScale);
  const onScreen = (point) => point.clone().multiplyScalar(floor.fighterScale).project(camera);
  const joints = bodies.flatMap(Object.values).map(onScreen);
  const crowns = bodies.map(({ head }) => onScreen(head.clone().setY(head.y + 0.18)));
  return {
    shot,
    camera,
    bodies,
    onScreen,
    /** Of any joint from the middle, where the edge is 1. */
    reach: Math.max(...joints.flatMap(({ x, y }) => [Math.abs(x), Math.abs(y)])),
    /** The share of the picture that lies above the higher head. */
    headroom: (1 - Math.max(...crowns.map(({ y }) => y))) / 2,
  };
}

const between = (min, max) => fc.double({ min, max, noNaN: true });
const steps = (count) => Array.from({ length: count }, (_, step) => step);

describe('side-on', () => {
  test('both fighters are wholly in frame, at any distance, angle, scale and aspect', async () => {
    const doing = fc.oneof(
      fc.constantFrom(...['idle', 'lying', 'crouch'].map((pose) => ({ pose, phase: 500 }))),
      fc.record({ pose: fc.constant('jump'), phase: fc.constant(500), y: fc.nat(550) }),
      fc.record({
        pose: fc.constant('launched'),
        phase: fc.integer({ min: 300, max: 700 }),
        y: fc.nat(1200),
      }),
    );
    const staging = fc.record({
      gap: between(0.5, 4),
      distance: between(700, 9000),
      radians: fc.oneof(between(0, 7), fc.constant(0)),
      first: doing,
      second: doing,
    });
    await fc.assert(
      fc.property(staging, between(0.45, 3.6), between(0.25, 1), (staged, aspect, scale) => {
        const { reach, headroom } = film(faceOff(staged), {
          aspect,
          floor: floorEndingAt(staged.gap, scale),
        });
        expect(reach).toBeLessThan(1);
        expect(headroom).toBeGreaterThan(HUD_SHARE);
      }),
      { seed: 2, numRuns: 300 },
    );
  });

  test.each([0, 1, 2.5, Math.PI, 5])('the axis at %f radians is screen-right, and level', (at) => {
    const { matrixWorld } = film(faceOff({ radians: at })).camera;
    const right = new Vector3(1, 0, 0).transformDirection(matrixWorld);
    expect(right.distanceTo(new Vector3(Math.cos(at), 0, Math.sin(at)))).toBeLessThan(1e-3);
  });

  test.each([0.3, 1])(
    'at close quarters a fighter fills most of the height (scale %f)',
    (scale) => {
      const { onScreen } = film(faceOff({ distance: 1200 }), { floor: floorEndingAt(20, scale) });
      const [feet, head] = [0, 1.75].map((y) => onScreen(new Vector3(0, y, 0)).y);
      expect((head - feet) / 2).toBeGreaterThan(0.6);
    },
  );

  test('the zoom has no jerk as the fighters part', () => {
    const distances = steps(200).map(
      (step) => film(faceOff({ distance: 1200 + 40 * step })).shot.distance,
    );
    const speeds = distances.slice(1).map((distance, step) => distance - distances[step]);
    const jerks = speeds.slice(1).map((speed, step) => Math.abs(speed - speeds[step]));
    expect(Math.min(...speeds)).toBeGreaterThanOrEqual(0);
    expect(Math.max(...jerks)).toBeLessThan(0.002);
  });

  test.each([0, Math.PI])('near a wall it eases round, away from it (axis %f)', (radians) => {
    const places = steps(60).map((step) => {
      const floor = floorEndingAt(3.5 - 0.05 * step, 0.5);
      return film(faceOff({ radians }), { floor }).camera.position.x;
    });
    const moves = places.slice(1).map((x, step) => places[step] - x);
    expect(places[0]).toBeCloseTo(0);
    expect(places.at(-1)).toBeLessThan(-0.5);
    expect(Math.min(...moves)).toBeGreaterThanOrEqual(0);
    expect(Math.max(...moves)).toBeLessThan(0.04);
  });

  test('it swings further for a wall that slants in on its own side', () => {
    const swingAt = (radians) => {
      const { right } = film(faceOff({ radians }), { floor: floorEndingAt(0.7) }).shot;
      return Math.atan2(right.z, right.x) - radians;
    };
    expect(swingAt(-0.35)).toBeGreaterThan(1.2 * swingAt(0));
  });

  test('at an open edge it stays square-on, since nothing was filmed beyond', () => {
    expect(film(faceOff(), { floor: floorEndingAt(0.5, 1, false) }).shot.right.x).toBeCloseTo(1);
  });
});

describe('push-ins', () => {
  const close = (first = {}, second = {}) => faceOff({ distance: 700, first, second });
  const MOMENTS = {
    'slow motion': steps(60).map((ticks) => ({
      ...close(),
      slowMotion: { ticks, ticksLeft: 60 - ticks },
    })),
    'a throw': steps(73).map((tick) => {
      const phase = (1000 * tick) / 72;
      return close({ pose: 'throw.gutPunches', phase }, { pose: 'thrown.gutPunches', phase });
    }),
  };

  test.each(Object.entries(MOMENTS))('%s comes closer, from side-on and back', (_, snapshots) => {
    const wide = film(close());
    const shown = snapshots.map((snapshot) => film(snapshot));
    expect(Math.min(...shown.map(({ shot }) => shot.distance))).toBeLessThan(
      0.97 * wide.shot.distance,
    );
    for (const { camera } of [shown[0], shown.at(-1)]) {
      expect(camera.position.distanceTo(wide.camera.position)).toBeLessThan(0.1);
    }
  });

  test.each(THROW_STYLES)('all of %s is in frame, and its heads are clear of the HUD', (style) => {
    for (const phase of steps(51).map((step) => 20 * step)) {
      const thrown = { pose: `thrown.${style}`, phase };
      const { reach, headroom } = film(close({ pose: `throw.${style}`, phase }, thrown));
      expect(reach, `phase ${phase}`).toBeLessThan(1);
      expect(headroom, `phase ${phase}`).toBeGreaterThan(HUD_SHARE - 0.01);
    }
  });
});

async function filmRound(seed, floor) {
  const { fighters, snapshots } = roundInDorm(seed, floor);
  const ring = await loadRing(...fighters);
  return snapshots
    .filter(({ phase, fighters: [{ pose }] }) => phase !== 'roundOver' && pose !== 'intro')
    .map((snapshot) => {
      const { bodies, onScreen, ...filmed } = film(snapshot, { floor, ring });
      const offCentre = Math.max(...bodies.map(({ pelvis }) => Math.abs(onScreen(pelvis).x)));
      return { snapshot, at: `tick ${snapshot.tick}`, offCentre, ...filmed };
    });
}

describe.each([
  ['on the bare stage', BARE_DORM],
  ['among props', DORM],
])('%s', (_, floor) => {
  test.each(steps(6))('in round %i it never jumps', async (seed) => {
    let before = null;
    for (const { at, camera } of await filmRound(seed, floor)) {
      const moved = camera.position.distanceTo(before ?? camera.position) / floor.fighterScale;
      expect(moved, at).toBeLessThan(0.3);
      before = camera.position;
    }
  });

  test.each(steps(6))('in round %i it never loses a head or turns far', async (seed) => {
    for (const { snapshot, at, shot, headroom, offCentre } of await filmRound(seed, floor)) {
      if (snapshot.phase === 'intro') continue;
      const axis = new Vector3(snapshot.axisX, 0, snapshot.axisZ);
      expect(MathUtils.radToDeg(axis.angleTo(shot.right)), at).toBeLessThan(36);
      expect(offCentre, at).toBeLessThan(0.9);
      const isSplat = snapshot.fighters.some(
        ({ pose, previous, poseTicks }) =>
          [pose, previous.pose].includes('wallSplat') && poseTicks < 12,
      );
      if (!isSplat) expect(headroom, at).toBeGreaterThan(HUD_SHARE - 0.01);
    }
  });
});

describe('a fighter who is hit with a prop overhead', () => {
  const falling = { status: 'falling', since: 100, by: 0 };
  test.each([
    ['lifting', { pose: 'lift', phase: 900 }],
    ['carrying', { pose: 'idle', phase: 0 }],
    ['throwing', { pose: 'hurl', phase: 200 }],
  ])('while %s it does not jolt the camera', (_, cutOff) => {
    const staged = (fighter, rest = {}) => {
      const { fighters, ...snapshot } = faceOff();
      return { ...snapshot, fighters: [{ ...fighters[0], ...fighter }, fighters[1]], ...rest };
    };
    const previous = { ...faceOff().fighters[0].previous, ...cutOff };
    const distances = [
      staged({ ...cutOff, holding: 0 }),
      ...steps(20).map((poseTicks) =>
        staged(
          { pose: 'hitMid', poseTicks, previous },
          { tick: 100 + poseTicks, props: [falling] },
        ),
      ),
    ].map((snapshot) => film(snapshot).shot.distance);
    const moves = distances.slice(1).map((distance, step) => Math.abs(distance - distances[step]));
    expect(distances[0] - distances.at(-1)).toBeGreaterThan(0.3);
    expect(Math.max(...moves)).toBeLessThan(0.15);
  });
});

describe('shake', () => {
  function degreesShaken(kind, damage, age) {
    const impact = { tick: 50, kind, victim: 1, damage, x: 0, y: 1400, z: 0 };
    const snapshot = { ...faceOff(), tick: 50 + age, impacts: [impact] };
    const { camera } = film(snapshot);
    const steady = camera.clone();
    shakeCamera(camera, snapshot);
    expect(camera.position).toEqual(steady.position);
    return MathUtils.radToDeg(camera.quaternion.angleTo(steady.quaternion));
  }

  test('grows with the blow, spares jabs and blocks, and dies away', () => {
    expect(degreesShaken('hit', 6, 0)).toBeCloseTo(0);
    expect(degreesShaken('block', 0, 0)).toBeCloseTo(0);
    expect(degreesShaken('hit', 20, 0)).toBeGreaterThan(0.3);
    expect(degreesShaken('throw', 35, 0)).toBeGreaterThan(degreesShaken('hit', 20, 0));
    expect(degreesShaken('wallSplat', 0, 0)).toBeGreaterThan(0.3);
    expect(degreesShaken('throw', 35, 20)).toBeCloseTo(0);
  });
});

test('looking around goes all round the stage, and stays at about eye level', async () => {
  const drag = fc.record({ turn: between(-9, 9), tilt: between(-9, 9), zoom: between(-9, 9) });
  await fc.assert(
    fc.property(fc.array(drag), (drags) => {
      const { eye, distance } = lookAroundShot(drags.reduce(moveOrbit, FIRST_ORBIT), DORM, 0.5);
      expect([eye > 1, eye < 2.5, distance > 1, distance < 3.5]).toEqual([true, true, true, true]);
    }),
    { seed: 1 },
  );
  const [front, back] = [0, Math.PI].map((turn) =>
    lookAroundShot(moveOrbit(FIRST_ORBIT, { turn }), DORM, 1),
  );
  expect(front.towardsCamera.dot(back.towardsCamera)).toBeCloseTo(-1);
});

test('a room that was filmed part of the way round is looked at only there', () => {
  const facedAfter = (filmedDegrees, turn) => {
    const capturePath = filmedDegrees
      .map(MathUtils.degToRad)
      .map((radians) => ({ forward: [Math.sin(radians), 0, Math.cos(radians)] }));
    const orbit = moveOrbit(firstOrbitIn({ play: DORM, look: { capturePath } }), { turn });
    const { x, z } = lookAroundShot(orbit, DORM, 1).towardsCamera;
    return Math.round(MathUtils.radToDeg(Math.atan2(-x, -z)));
  };
  expect([-9, 0, 9].map((turn) => facedAfter([110, 170, -150], turn))).toEqual([110, 160, -150]);
  expect([-9, 0, 9].map((turn) => facedAfter([60, 10, -20], turn))).toEqual([-20, 20, 60]);
  for (const allRound of [[], steps(6).map((step) => 60 * step)]) {
    expect(facedAfter(allRound, 9)).not.toBe(facedAfter(allRound, 10));
  }
});
