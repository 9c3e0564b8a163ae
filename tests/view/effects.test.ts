import { Box3 } from 'three';
import { describe, expect, test } from 'vitest';
import { TOUCHDOWNS } from '#game/content/pose-facts.ts';
import { faceOff } from '#game/modes/staging/face-off.ts';
import { IMPACT_KINDS } from '#game/sim/snapshot.ts';
import { frameShot } from '#game/view/camera/director.ts';
import { Cast } from '#game/view/cast.ts';
import { glowOf } from '#game/view/effects/glow.ts';
import { MOST_MARKS } from '#game/view/effects/marks.ts';
import { Particles } from '#game/view/effects/particles.ts';
import { loadBody } from './support/bodies.ts';
import { readMarks } from './support/marks.ts';
import { DORM, roundInDorm } from './support/rounds.ts';

const castOf = async (ids) => new Cast(await Promise.all(ids.map((id) => loadBody(id))), DORM);
const CAST = await castOf(['boxer', 'kicker']);
const PARTICLES = new Particles();

function marksOf(snapshot, cast = CAST) {
  const joints = cast.pose(snapshot);
  PARTICLES.begin(frameShot(snapshot, joints, 16 / 9, DORM));
  cast.playEffects(PARTICLES, snapshot, joints);
  return readMarks(PARTICLES.marks);
}

const struck = (kind, damage, age) => ({
  ...faceOff({ distance: 1000 }),
  tick: 100 + age,
  impacts: [{ tick: 100, kind, victim: 1, damage, x: 320, y: 1400, z: 0 }],
});
const boundsOf = (marks) => new Box3().setFromPoints(marks.flatMap(({ corners }) => corners));
const puffsOf = (second) => marksOf(faceOff({ second })).filter(({ shape }) => shape === 'puff');

describe('sparks', () => {
  test('each kind of impact differs from the rest in shape, and in colour', () => {
    const looks = IMPACT_KINDS.map((kind) => marksOf(struck(kind, 10, 3)));
    const shapes = looks.map((marks) => marks.map(({ shape }) => shape).join());
    expect(new Set(shapes).size).toBe(IMPACT_KINDS.length);
    expect(
      new Set(looks.map((marks) => marks.find(({ shape }) => shape !== 'puff').colour.getHex()))
        .size,
    ).toBe(looks.length);
  });

  test.each(IMPACT_KINDS)('a %s shows from its own tick, and is gone within a second', (kind) => {
    const counts = [-1, 0, 60].map((age) => marksOf(struck(kind, 10, age)).length);
    expect(counts.map(Boolean)).toEqual([false, true, false]);
  });

  test('the more damage, the larger', () => {
    const [jab, kick, finisher] = [5, 15, 35].map((damage) => {
      const { min, max } = boundsOf(marksOf(struck('hit', damage, 4)));
      return max.y - min.y;
    });
    expect([kick > 1.15 * jab, finisher > 1.15 * kick]).toEqual([true, true]);
  });
});

describe('dust', () => {
  const moment = (pose, phase) => ({ ...faceOff().fighters[1].previous, pose, phase });

  test('rises where a body lands, stays there as it rolls away, and settles', () => {
    const landed = { pose: 'techRollLeft', previous: moment('juggled', 1000) };
    const { min, max } = boundsOf(puffsOf({ ...landed, poseTicks: 10, z: 4000 }));
    expect([min.x < 1, max.x > 1, max.z < 2, max.y < 1]).toEqual([true, true, true, true]);
    expect(puffsOf({ ...landed, poseTicks: 60 })).toEqual([]);
    expect(puffsOf({ pose: 'lying', previous: moment('groundHit', 1000), poseTicks: 5 })).toEqual(
      [],
    );
  });

  test.each(Object.entries(TOUCHDOWNS))('in %s, as the animation meets the floor', (pose, at) => {
    const hipsAt = (phase) => CAST.pose(faceOff({ second: { pose, phase } }))[1].pelvis.y;
    expect(hipsAt(at)).toBeLessThan(0.25);
    expect(hipsAt(at - 200)).toBeGreaterThan(0.25);
    expect(puffsOf({ pose, phase: at - 1 })).toEqual([]);
    expect(puffsOf({ pose, phase: at + 1 })).not.toEqual([]);
  });
});

test('rage burns red until the rage move has struck, and armour shows on its own frames', () => {
  const glow = (first) => glowOf(faceOff({ first }), 0);
  const isRed = ({ r, g }) => r > 0.3 && g < 0.1;
  expect(glow({}).getHex()).toBe(0);
  expect(isRed(glow({ rage: true }))).toBe(true);
  expect(marksOf(faceOff({ first: { rage: true } }))).not.toEqual([]);
  expect(isRed(glow({ pose: 'boxer.rageUppercut', phase: 1000 }))).toBe(true);
  expect(glow({ pose: 'boxer.rageUppercut', phase: 2900 }).getHex()).toBe(0);
  expect([100, 900, 2500].map((phase) => glow({ pose: 'boxer.corkscrew', phase }).b > 0)).toEqual([
    false,
    true,
    false,
  ]);
});

test('a trail follows a kick to its foot, and is gone in the recovery', () => {
  const kicking = (phase) => faceOff({ second: { pose: 'kicker.roundhouse', phase } });
  const [, { ball_l, ball_r }] = CAST.pose(kicking(1000));
  const [tip] = marksOf(kicking(1000))
    .find(({ head }) => head === 1)
    .corners.slice(-1);
  expect(Math.min(tip.distanceTo(ball_l), tip.distanceTo(ball_r))).toBeLessThan(0.05);
  expect(marksOf(kicking(2500))).toEqual([]);
});

test('through a real round, the marks are all numbers and fit the brush', async () => {
  const { fighters, snapshots } = roundInDorm(2);
  const cast = await castOf(fighters);
  const frames = snapshots.map((snapshot) => marksOf(snapshot, cast));
  const most = Math.max(...frames.map(({ length }) => length));
  expect([most > 30, most < MOST_MARKS]).toEqual([true, true]);
  const isSound = ({ corners, opacity }) =>
    opacity >= 0 && opacity <= 1 && corners.every((corner) => Number.isFinite(corner.length()));
  expect(frames.flat().filter((mark) => !isSound(mark))).toEqual([]);
});
