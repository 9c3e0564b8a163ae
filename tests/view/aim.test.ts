import { describe, expect, test } from 'vitest';
import { ROSTER } from '#game/content/roster.ts';
import { faceOff } from '#game/modes/staging/face-off.ts';
import { stageMove } from '#game/modes/staging/staging.ts';
import { PHASE_UNIT } from '#game/sim/poses.ts';
import { strikingPoint } from '#game/view/body/aim.ts';
import { ringOf } from '#game/view/body/ring.ts';
import { showFighters } from '#game/view/fighter.ts';
import { loadBody } from './support/bodies.ts';
import { expectToLand } from './support/reach.ts';

const opponents = await Promise.all(
  ROSTER.map(async ({ id }) => ({ id, body: await loadBody(id) })),
);

describe.each(ROSTER)('$id', async ({ id, kit }) => {
  const body = await loadBody(id);
  const tipOf = (joints, { pose }) => strikingPoint(joints, body.animations[pose].limb);
  const [jab] = kit.moves;
  const ring = ringOf([body, opponents[0].body]);

  test.each(kit.moves)(
    '$pose lands, $level, on each body from $reach mm and from close',
    (move) => {
      for (const opponent of opponents) expectToLand(body, move, opponent.body, opponent.id);
    },
  );

  test('a jab from far out of reach does not leap after the opponent', () => {
    const hipsAt = (distance) =>
      showFighters(ring, stageMove(jab, jab.startup, distance))[0].pelvis.x + distance / 2000;
    expect(hipsAt(2500) - hipsAt(jab.reach)).toBeLessThan(0.2);
  });

  test.each([400, 700, 1000])('a jab finds a body that is juggled at %i mm', (y) => {
    const first = { pose: jab.pose, phase: PHASE_UNIT };
    const second = { pose: 'juggled', phase: 550, y };
    const [joints, { pelvis }] = showFighters(ring, faceOff({ distance: 900, first, second }));
    expect(tipOf(joints, jab).distanceTo(pelvis)).toBeLessThan(0.42);
  });

  test('a jab that is blocked does not follow the pushback', () => {
    const landed = stageMove(jab, jab.startup + 1, 900);
    const [attacker, victim] = landed.fighters;
    const impact = {
      tick: 0,
      kind: 'block',
      victim: 1,
      damage: 0,
      x: victim.x - 180,
      y: 1480,
      z: 0,
    };
    const fighters = [attacker, { ...victim, x: victim.x + 200 }];
    const tipIn = (snapshot) => tipOf(showFighters(ring, snapshot)[0], jab).x;
    expect(tipIn({ ...landed, fighters }) - tipIn(landed)).toBeGreaterThan(0.1);
    expect(tipIn({ ...landed, fighters, impacts: [impact] })).toBeCloseTo(tipIn(landed));
  });
});
