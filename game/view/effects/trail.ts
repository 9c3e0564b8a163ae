/** A streak along the path that a striking limb has just taken. The heavier the move, the broader. */
import { CatmullRomCurve3, Color, MathUtils, type Vector3 } from 'three';
import { moveOfPose } from '../../content/pose-facts.ts';
import { PHASE_UNIT } from '../../sim/poses.ts';
import type { Side, Snapshot } from '../../sim/snapshot.ts';
import { headingOf, sketchStrike } from '../body/act.ts';
import { strikingPoint } from '../body/aim.ts';
import type { Ring } from '../body/ring.ts';
import { type Joints, UP } from '../body/skeleton.ts';
import { ageOf } from '../moments.ts';
import type { Particles } from './particles.ts';
import { burning, RAGE_COLOUR } from './rage.ts';

const { lerp, smoothstep } = MathUtils;

/** The body is posed at a few moments, and a curve through those is cut into segments. */
const [MOMENTS, SEGMENTS] = [6, 18];
/** In units of phase: the streak begins as the limb is let go, and has caught up with it by `gone`. */
const PHASES = { release: 0.68, gone: 2.3 };
/** Metres, from the lightest move to one of `HEAVY_DAMAGE`. */
const HALF_WIDTH = [0.035, 0.1] as const;
const HEAVY_DAMAGE = 24;
const COLOURS = { light: new Color('#cfe6ff'), heavy: new Color('#ffb347') };
/** The phase stands still through a hit-stop, so after an impact the streak fades by the tick. */
const FADE_TICKS = 8;

/** From the tail to the limb; empty outside a strike. */
function pathOf(ring: Ring, snapshot: Snapshot, side: Side, joints: Joints): Vector3[] {
  const fighter = snapshot.fighters[side];
  const { limb } = ring.bodies[side].animations[fighter.pose];
  const at = fighter.phase / PHASE_UNIT;
  if (!limb || at <= PHASES.release || at >= PHASES.gone) return [];
  const tail = lerp(PHASES.release, at, smoothstep(at, 1.2, PHASES.gone) ** 4);
  const points = Array.from({ length: MOMENTS }, (_, index) => {
    const phase = PHASE_UNIT * lerp(tail, at, (index / (MOMENTS - 1)) ** (at > 1 ? 1.8 : 1));
    const earlier = { ...fighter, phase };
    const [first, second] = snapshot.fighters;
    const fighters = side === 0 ? ([earlier, second] as const) : ([first, earlier] as const);
    return sketchStrike(ring, { ...snapshot, fighters }, side, limb).applyAxisAngle(
      UP,
      headingOf(fighter),
    );
  });
  // It ends where the limb really is.
  const offset = strikingPoint(joints, limb)
    .clone()
    .sub(points.at(-1) ?? UP);
  for (const point of points) point.add(offset);
  const curve = new CatmullRomCurve3(points);
  curve.arcLengthDivisions = 2 * SEGMENTS;
  return curve.getLength() > 0.05 ? curve.getSpacedPoints(SEGMENTS) : [];
}

export function playTrail(
  particles: Particles,
  ring: Ring,
  snapshot: Snapshot,
  side: Side,
  joints: Joints,
): void {
  const fighter = snapshot.fighters[side];
  const move = moveOfPose(fighter.pose);
  const impact = snapshot.impacts.find(({ victim }) => victim !== side);
  const hasLanded = impact && snapshot.tick - impact.tick < fighter.poseTicks;
  const opacity = 0.85 * (hasLanded ? 1 - ageOf(impact, snapshot) / FADE_TICKS : 1);
  if (!move || move.throw || opacity <= 0) return;

  const weight = smoothstep(move.damage, 6, HEAVY_DAMAGE);
  const colour = COLOURS.light.clone().lerp(COLOURS.heavy, weight);
  colour.lerp(RAGE_COLOUR, burning(fighter));
  const path = pathOf(ring, snapshot, side, joints);
  const ribs = path.map((point, index) => {
    const heading = (path[index + 1] ?? point).clone().sub(path[index - 1] ?? point);
    // Where the limb is slow, or comes straight at the camera, the streak thins to nothing.
    const edge = heading.cross(particles.towardsCamera).multiplyScalar(1.5);
    edge.clampLength(
      0,
      lerp(...HALF_WIDTH, weight) * Math.sin(Math.PI * (index / SEGMENTS) ** 2.2),
    );
    return [point.clone().sub(edge), point.clone().add(edge)] as const;
  });
  const ink = { shape: 'ribbon', colour, opacity, heat: 0.8, detail: 0 } as const;
  const along = (index: number): number => (2 * index) / SEGMENTS - 1;
  for (const [index, head] of ribs.entries()) {
    const tail = ribs[index - 1];
    if (tail) particles.marks.add([...tail, ...head], ink, along(index - 1), along(index));
  }
}
