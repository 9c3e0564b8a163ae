import { readFileSync } from 'node:fs';
import { MathUtils, Matrix4, PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { cutscene, EASINGS } from '#contracts/cutscene.ts';
import { FLYOVER_TICKS } from '#game/content/cutscenes.ts';
import { faceOff } from '#game/modes/staging/face-off.ts';
import { frameShot } from '#game/view/camera/director.ts';
import { Operator } from '#game/view/camera/operator.ts';
import { placeCamera } from '#game/view/camera/shot.ts';
import { freePose, poseOf } from '#game/view/cutscenes/pose.ts';
import { poseAt } from '#game/view/cutscenes/queue.ts';
import { showingOf } from '#game/view/cutscenes/showing.ts';
import { showFighters } from '#game/view/fighter.ts';
import { loadRing } from './support/bodies.ts';
import { roundInDorm } from './support/rounds.ts';

const RING = await loadRing('grappler', 'boxer');
const arenaOf = (id) => JSON.parse(readFileSync(`public/arenas/${id}/manifest.json`, 'utf8'));
const DORM = arenaOf('dorm');
const steps = (count) => Array.from({ length: count }, (_, step) => step);
const near = (values) => values.map((it) => expect.closeTo(it, 3));

describe('the queue', () => {
  const player = freePose(new Vector3(0, 1, 5), new Vector3(0, 1, 0));
  const setting = { frame: new Matrix4(), subject: new Vector3(2, 1, 5), player, clearing: {} };
  const play = (commands, tick) => poseAt(cutscene.parse(commands), tick, setting);

  test('the camera keeps its speed within 2% through a hairpin with uneven points', () => {
    const through = [
      [0.1, 1, 5],
      [6, 1, 5],
      [6.4, 1.2, 4.6],
      [6, 1, 4.2],
      [5.9, 1, 4.2],
      [1, 2, 4],
    ];
    const queue = cutscene.parse([{ do: 'MoveTo', through, ticks: 300, ease: 'linear' }]);
    const places = steps(301).map((tick) => poseAt(queue, tick, setting).position);
    const speeds = steps(300).map((tick) => places[tick].distanceTo(places[tick + 1]));
    expect(Math.max(...speeds) / Math.min(...speeds)).toBeLessThan(1.02);
    for (const point of through) {
      expect(Math.min(...places.map((it) => it.distanceTo(new Vector3(...point))))).toBeLessThan(
        0.03,
      );
    }
  });

  const QUEUE = [
    { do: 'Wait', ticks: 10 },
    { do: 'MoveTo', through: [[1, 1, 5]], ticks: 10 },
    { do: 'LookAt', lookAt: 'subject', ticks: 10 },
    { do: 'FOVChange', degrees: 30, ticks: 10 },
    { do: 'MoveToWithLookAt', through: [[3, 2, 3]], lookAt: [0, 0, 0], ticks: 10 },
    { do: 'Wait', ticks: 5 },
    { do: 'CutTo', position: [9, 9, 9], lookAt: [1, 2, 3] },
    { do: 'TransitionToPlayer', ticks: 10 },
  ];
  test.each([
    [10, [0, 1, 5], [0, 1, 0], 45],
    [20, [1, 1, 5], [1, 1, 0], 45],
    [30, [1, 1, 5], [2, 1, 5], 45],
    [35, [1, 1, 5], [2, 1, 5], 37.5],
    [54, [3, 2, 3], [0, 0, 0], 30],
    [55, [9, 9, 9], [1, 2, 3], 30],
    [500, [0, 1, 5], [0, 1, 0], 45],
  ])('at tick %i the camera is at %j, and looks at %j', (tick, position, target, degrees) => {
    const pose = play(QUEUE, tick);
    expect([...pose.position, ...pose.target, pose.degrees]).toEqual(
      near([...position, ...target, degrees]),
    );
  });

  test('the three easings differ', () => {
    const early = EASINGS.map(
      (ease) => play([{ do: 'MoveTo', through: [[1, 1, 5]], ticks: 4, ease }], 1).position.x,
    );
    expect(early).toEqual(near([0.25, 0.578, 0.156]));
  });

  test('a move to where the camera already is stays there', () => {
    expect([...play([{ do: 'MoveTo', through: [[0, 1, 5]], ticks: 4 }], 2).position]).toEqual(
      near([0, 1, 5]),
    );
  });
});

function film(operator, snapshot, ring = RING, aspect = 16 / 9) {
  const bodies = showFighters(ring, snapshot);
  const shot = operator.shoot(snapshot, bodies, aspect);
  const camera = new PerspectiveCamera();
  placeCamera(camera, shot, 1);
  return { shot, camera, bodies, player: frameShot(snapshot, bodies, aspect, DORM.play) };
}

describe('in a match', () => {
  const staged = (pose, phase) => ({
    ...faceOff({
      first: pose === 'intro' ? { pose, phase } : { pose: 'lying' },
      second: { pose, phase },
    }),
    phase: pose === 'intro' ? 'intro' : 'roundOver',
  });

  test.each([
    ['intro', 200, 0],
    ['intro', 900, 1],
    ['win', 1000, 1],
  ])('%s at phase %i shows fighter %i close, and at three-quarters', (pose, phase, side) => {
    const snapshot = staged(pose, phase);
    const { shot, camera, bodies, player } = film(new Operator(DORM), snapshot);
    const degrees = MathUtils.radToDeg(
      new Vector3(snapshot.fighters[side].facingX, 0, 0).angleTo(shot.towardsCamera),
    );
    expect([degrees > 25, degrees < 55]).toEqual([true, true]);
    expect(shot.distance).toBeLessThan(0.9 * player.distance);
    expect(Math.abs(bodies[side].head.project(camera).x)).toBeLessThan(0.3);
  });

  test('a rage move comes closer, from the fight camera and back', () => {
    const shots = steps(27).map((poseTicks) =>
      film(
        new Operator(DORM),
        faceOff({ distance: 1200, first: { pose: 'grappler.rageLariat', phase: 50, poseTicks } }),
      ),
    );
    expect(shots[12].shot.distance).toBeLessThan(0.9 * shots[12].player.distance);
    for (const { shot, player } of [shots[0], shots[25], shots[26]]) {
      expect(poseOf(shot).position.distanceTo(poseOf(player).position)).toBeLessThan(0.1);
    }
  });

  test.each([0, 1, 2])(
    'in round %i each plays, keeps its fighter in frame, and cuts only as it begins',
    async (seed) => {
      const { fighters, snapshots } = roundInDorm(seed);
      const [operator, ring] = [new Operator(DORM), await loadRing(...fighters)];
      const names = new Set();
      let before = null;
      for (const snapshot of snapshots.filter(showingOf)) {
        const { name, subject, tick } = showingOf(snapshot);
        const { camera, bodies } = film(operator, snapshot, ring);
        const { x, y } = bodies[subject].head.project(camera);
        expect(Math.max(Math.abs(x), Math.abs(y)), `${name} at ${tick}`).toBeLessThan(1);
        if (before?.name === name && tick > before.tick) {
          expect(camera.position.distanceTo(before.position), `${name} at ${tick}`).toBeLessThan(
            0.6,
          );
        }
        before = { name, tick, position: camera.position };
        names.add(name);
      }
      const ending = snapshots.some(({ fighters: all }) => all.some(({ health }) => health === 0))
        ? ['knockout', 'victory']
        : ['victory'];
      expect([...names]).toEqual(
        expect.arrayContaining(['leftEntrance', 'rightEntrance', ...ending]),
      );
    },
  );

  test('a skip ends both entrances, and not the next cutscene or the next match’s', () => {
    const operator = new Operator(DORM);
    const plays = (snapshot) => {
      const { shot, player } = film(operator, snapshot);
      return shot.distance !== player.distance;
    };
    expect(plays(staged('intro', 100))).toBe(true);
    operator.skip();
    const shown = [
      staged('intro', 200),
      staged('intro', 800),
      staged('win', 1000),
      staged('intro', 100),
    ];
    expect(shown.map(plays)).toEqual([false, false, true, true]);
    operator.playsCutscenes = false;
    expect(shown.map(plays)).not.toContain(true);
  });
});

describe('the flyover', () => {
  function flown(arena) {
    const [first, second] = arena.play.spawns.map(({ x, z }) => ({
      x: (1000 * x) / arena.play.fighterScale,
      z: (1000 * z) / arena.play.fighterScale,
    }));
    const snapshot = faceOff({
      radians: Math.atan2(second.z - first.z, second.x - first.x),
      first,
      second,
    });
    const [operator, bodies] = [new Operator(arena), showFighters(RING, snapshot)];
    const poses = steps(FLYOVER_TICKS + 1).map((tick) =>
      poseOf(operator.flyOver(snapshot, bodies, 16 / 9, tick)),
    );
    const player = poseOf(frameShot(snapshot, bodies, 16 / 9, arena.play));
    expect([...poses.at(-1).position, ...poses.at(-1).target]).toEqual(
      near([...player.position, ...player.target]),
    );
    const gazeOf = ({ position, target }) => target.clone().sub(position);
    for (const [tick, pose] of poses.slice(1).entries()) {
      expect(pose.position.distanceTo(poses[tick].position), `tick ${tick}`).toBeLessThan(0.12);
      expect(gazeOf(pose).angleTo(gazeOf(poses[tick])), `tick ${tick}`).toBeLessThan(0.06);
    }
    return poses.map(({ position }) => position.multiplyScalar(arena.play.fighterScale));
  }

  test.each(['dorm', 'dojo', 'arcade'])(
    'follows the phone through the %s, smoothly, to the fight camera',
    (id) => {
      const arena = arenaOf(id);
      const along = flown(arena).slice(0, 0.75 * FLYOVER_TICKS);
      const offPath = (place) =>
        Math.min(
          ...arena.look.capturePath.map(({ position }) =>
            place.distanceTo(new Vector3(...position)),
          ),
        );
      expect(Math.max(...along.map(offPath))).toBeLessThan(0.4);
      expect(
        along.slice(1).reduce((sum, place, at) => sum + place.distanceTo(along[at]), 0),
      ).toBeGreaterThan(2);
    },
  );

  test.each([0, 1])('sweeps round a room that has %i poses', (count) => {
    const places = flown({
      ...DORM,
      look: { ...DORM.look, capturePath: DORM.look.capturePath.slice(0, count) },
    });
    expect(places[0].distanceTo(places[200])).toBeGreaterThan(0.5);
  });
});
