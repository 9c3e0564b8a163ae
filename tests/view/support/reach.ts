import { expect } from 'vitest';
import { stageMove } from '#game/modes/staging/staging.ts';
import { CLOSEST_DISTANCE } from '#game/sim/line.ts';
import { strikingPoint } from '#game/view/body/aim.ts';
import { ringOf } from '#game/view/body/ring.ts';
import { showFighters } from '#game/view/fighter.ts';
import { surfaceOf } from './bodies.ts';

/** Metres above the floor at which a strike of each level lands. */
const HEIGHTS = { high: [1.25, 1.8], mid: [0.65, 1.5], low: [0, 0.55], throw: [0.9, 1.65] };
/** Metres from the middle of a fist or a foot to the skin that it touches. */
const TOUCH = 0.13;
/** Metres that a crowded opponent's spine is behind the centre. */
const LEAN_AWAY = 0.08;

/** At its level, on its first active frame, from its full reach and from close. */
export function expectToLand(body, move, opponent, who = 'the opponent') {
  for (const distance of [move.reach, CLOSEST_DISTANCE]) {
    const [joints] = showFighters(
      ringOf([body, opponent]),
      stageMove(move, move.startup, distance),
    );
    const tip = strikingPoint(joints, body.animations[move.pose].limb);
    const gap = Math.min(...surfaceOf(opponent, 11).map((it) => it.distanceTo(tip)));
    const which = `of ${move.pose} on ${who} at ${distance} mm`;
    expect(gap, `the gap ${which}`).toBeLessThan(TOUCH);
    expect(tip.x, `the depth ${which}`).toBeLessThan(distance / 2000 + LEAN_AWAY);
    expect(tip.y, `the height ${which}`).toBeGreaterThan(HEIGHTS[move.level][0]);
    expect(tip.y, `the height ${which}`).toBeLessThan(HEIGHTS[move.level][1]);
  }
}
