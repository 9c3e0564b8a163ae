import { describe, expect, test } from 'vitest';
import { ROSTER } from '#game/content/roster.ts';
import { faceOff } from '#game/modes/staging/face-off.ts';
import { stagePose } from '#game/modes/staging/staging.ts';
import { LOOP_POSES, ONCE_POSES, PHASE_UNIT } from '#game/sim/poses.ts';
import { postureOf } from '#game/view/body/act.ts';
import { loadRing } from './support/bodies.ts';

const OUTLINE = ['pelvis', 'head', 'hand_l', 'hand_r', 'foot_l', 'foot_r'];
const MOMENTS = 18;
/** Metres by which the outline's joints must differ, as a root mean square, at some moment. */
const TELLING = 0.08;

function filmOf(ring, pose) {
  const { limb } = ring.bodies[0].animations[pose];
  return Array.from({ length: MOMENTS + 1 }, (_, moment) => {
    const first = { pose, phase: (3 * PHASE_UNIT * moment) / MOMENTS };
    const snapshot = limb ? faceOff({ distance: 3000, first }) : stagePose(pose, moment / MOMENTS);
    const { joints } = postureOf(ring, snapshot, 0);
    return OUTLINE.map((bone) => joints[bone]);
  });
}

function lookalikes(films) {
  const apart = (a, b) =>
    Math.hypot(...a.map((joint, index) => joint.distanceTo(b[index]))) / Math.sqrt(OUTLINE.length);
  return films.flatMap(([name, film], index) =>
    films
      .slice(0, index)
      .filter(([, other]) => film.every((frame, moment) => apart(frame, other[moment]) < TELLING))
      .map(([twin]) => `${twin} and ${name}`),
  );
}

const rings = await Promise.all(ROSTER.map(({ id }) => loadRing(id)));
const filmsOf = (ring, poses) => poses.map((pose) => [pose, filmOf(ring, pose)]);

describe.each(ROSTER.map((fighter, index) => ({ ...fighter, ring: rings[index] })))(
  '$id',
  ({ kit, ring }) => {
    test('no two moves look alike', () => {
      // Throws that break alike begin alike, since the arms tell which button breaks them.
      const grabs = new Set(kit.moves.filter((move) => move.throw).map(({ pose }) => pose));
      const poses = [...kit.moves.filter((move) => !move.throw).map(({ pose }) => pose), ...grabs];
      expect(lookalikes(filmsOf(ring, poses))).toEqual([]);
    });

    test('no two movements or reactions look alike', () => {
      expect(lookalikes(filmsOf(ring, [...LOOP_POSES, ...ONCE_POSES]))).toEqual([]);
    });
  },
);

test.each(['idle', 'intro', 'win', 'winMatch'])('each fighter has their own %s', (pose) => {
  const [{ bodies }] = rings;
  const films = rings.map((ring, index) => {
    const borrower = { ...bodies[0], animations: ring.bodies[0].animations };
    return [ROSTER[index].id, filmOf({ ...ring, bodies: [borrower, bodies[1]] }, pose)];
  });
  expect(lookalikes(films)).toEqual([]);
});

test('a copy that is moved by a few centimetres still looks alike', () => {
  const film = filmOf(rings[0], 'hitHigh');
  const copy = film.map((frame) => frame.map((joint) => joint.clone().addScalar(0.03)));
  expect(lookalikes(Object.entries({ film, copy }))).toEqual(['film and copy']);
});
