import { beforeAll, describe, expect, test } from 'vitest';
import { ROSTER } from '#game/content/roster.ts';
import { faceOff } from '#game/modes/staging/face-off.ts';
import { stageMove, stagePose, ticksOf } from '#game/modes/staging/staging.ts';
import { totalFrames } from '#game/sim/moves.ts';
import { POSES } from '#game/sim/poses.ts';
import { ringOf } from '#game/view/body/ring.ts';
import { showFighters } from '#game/view/fighter.ts';
import { STAGES } from '#tests/fight/support/stages.ts';
import { loadRing } from './support/bodies.ts';
import { cpuRound, motionsOf } from './support/gait.ts';

const total = (motions, field) => motions.reduce((sum, motion) => sum + motion[field], 0);

function follow(ring, snapshots) {
  const rests = ring.bodies.map(({ skeleton }) => skeleton.rest);
  return motionsOf(snapshots, rests, (snapshot) => showFighters(ring, snapshot));
}

describe.each(ROSTER)('$id', async ({ id, kit }) => {
  const ring = await loadRing(id);
  const slideOf = (ticks, stage) => {
    const snapshots = Array.from({ length: ticks + 1 }, (_, tick) => stage(tick));
    return total(follow(ring, snapshots), 'slid');
  };

  const paced = POSES.filter((pose) => ring.bodies[0].animations[pose].pace);
  test.each(paced)('feet slide less than 15 cm in all through %s', (pose) => {
    const ticks = ticksOf(pose);
    expect(slideOf(ticks, (tick) => stagePose(pose, tick / ticks))).toBeLessThan(0.15);
  });

  test('a walk that a wall has stopped marks time', () => {
    const stopped = (tick) => faceOff({ first: { pose: 'walkBack', phase: 25 * tick } });
    expect(slideOf(40, stopped)).toBeLessThan(0.02);
  });

  test('feet slide less than 10 cm through three moves in four, advance and lunge included', () => {
    const slides = kit.moves
      .map((move) => slideOf(totalFrames(move), (frame) => stageMove(move, frame, move.reach)))
      .toSorted((a, b) => a - b);
    expect(slides[Math.floor(0.75 * slides.length)]).toBeLessThan(0.1);
  });
});

describe('in rounds between CPUs', () => {
  const motions = [];
  beforeAll(async () => {
    for (const [seed, { id }] of ROSTER.entries()) {
      const fighters = [id, ROSTER[(seed + 1) % ROSTER.length].id];
      const ring = ringOf((await loadRing(...fighters)).bodies, STAGES.ragged);
      motions.push(...follow(ring, cpuRound(fighters, STAGES.ragged, seed)));
    }
  });

  // Two feet that simply went along with the body would slide 2 m for each metre.
  test('feet slide less than 45 cm for each metre that a fighter is moved', () => {
    expect(total(motions, 'walked')).toBeGreaterThan(30);
    expect(total(motions, 'slid') / total(motions, 'walked')).toBeLessThan(0.45);
  });

  test('head and hips jump more than 25 cm at fewer than one change of pose in 50', () => {
    const changes = motions.filter(({ fighter }) => fighter.poseTicks === 0);
    expect(changes.length).toBeGreaterThan(200);
    expect(changes.filter(({ lurched }) => lurched > 0.25).length).toBeLessThan(
      changes.length / 50,
    );
  });
});
