/**
 * What is seen where a blow lands. It is a function of the impact and of the ticks since, so a
 * rollback neither repeats nor loses one. Kinds differ in shape as well as in colour.
 */
import { Color, MathUtils, type Vector3 } from 'three';
import { JOLTS } from '../../content/pose-facts.ts';
import { PHASE_UNIT } from '../../sim/poses.ts';
import type { FighterSnapshot, ImpactKind, ImpactSnapshot, Snapshot } from '../../sim/snapshot.ts';
import { positionOf } from '../body/act.ts';
import type { Joints } from '../body/skeleton.ts';
import type { Shot } from '../camera/shot.ts';
import { ageOf, forceOf } from '../moments.ts';
import { flare, flash, later, type Part, ring, spray, star } from './bursts.ts';
import { type Mark, type Plane, screenAt } from './marks.ts';

const { PI } = Math;

/** Metres: a burst's size from the lightest blow to the heaviest. */
const SIZE = [0.36, 0.62] as const;
/** Metres towards the camera, to clear the bodies. */
const STANDOFF = 0.3;
/** Metres from the body to the forearms that take a blocked strike. */
const GUARD_DEPTH = 0.12;
/** A blow of this force adds a shock wave. */
const HEAVY = { force: 0.35, wave: ring({ radii: [0.3, 1.25], squash: 0.55 }) };
const JOLT = { size: 0.26, throwTicks: 72 };

interface Style {
  readonly colour: Color;
  readonly parts: readonly Part[];
}

const style = (colour: string, ...parts: Part[]): Style => ({ colour: new Color(colour), parts });

export const SPARK_STYLES: Readonly<Record<ImpactKind, Style>> = {
  hit: style('#ff6a0a', flash(0.8), star(7, 0.9), spray({ count: 14, spread: 1.3, range: 1.9 })),
  counterHit: style(
    '#ff1805',
    flash(1, 9),
    star(9, 1.2, 8),
    flare(2.6, 0.08, 11),
    spray({ count: 24, spread: PI, range: 2.2, ticks: 24 }),
  ),
  punish: style(
    '#c53bff',
    flash(0.9),
    flare(1.6, 0.85, 10),
    later(2, flare(1.6, -0.85, 10)),
    spray({ count: 14, spread: 1.3, range: 1.9 }),
  ),
  block: style(
    '#1450ff',
    flash(0.55, 5),
    ring({ radii: [0.45, 0.95], squash: 0.42, ticks: 9 }),
    spray({ count: 8, towards: PI, spread: 1.4, range: 1.2, ticks: 12 }),
  ),
  armour: style(
    '#7f8aa3',
    flash(0.8),
    ring({ radii: [0.85, 0.95], squash: 0.6, ticks: 12 }),
    flare(1.3, PI / 2),
    spray({ count: 16, towards: 0.8 * PI, spread: 0.8, range: 1.7, drop: 1.6, ticks: 24 }),
  ),
  parry: style(
    '#25e07a',
    flash(0.9),
    ring({ radii: [0.2, 0.6], squash: 3, ticks: 14 }),
    spray({ count: 12, towards: PI / 2, spread: 0.6, range: 2.4, drop: 0 }),
  ),
  grab: style(
    '#ffe14a',
    // No glare: the thrower's arms tell how to break the throw.
    ring({ radii: [1.7, 0.5], ticks: 10 }),
  ),
  throw: style(
    '#ff500a',
    // Small and flat, so that the body that it is about can be seen.
    flash(0.55, 6),
    star(9, 0.55, 6),
    flare(1.8, 0, 9),
    spray({ count: 22, towards: PI / 2, spread: 1.5, range: 1.7, drop: 0.6, ticks: 24 }),
  ),
  throwBreak: style(
    '#3fe6ff',
    flash(1),
    flare(2.4, PI / 2, 11),
    ring({ radii: [0.3, 1.5], ticks: 13 }),
    spray({ count: 8, spread: 0.35, range: 2.6, drop: 0 }),
    spray({ count: 8, towards: PI, spread: 0.35, range: 2.6, drop: 0 }),
  ),
  wallSplat: style(
    '#ffc98a',
    flash(1.2),
    ring({ radii: [0.8, 3], squash: 0.3, ticks: 14 }),
    spray({ count: 20, towards: PI, spread: 1.6, range: 2.8, drop: 2, ticks: 28 }),
  ),
};

/** The sim knows nothing of where an animation carries a body that is thrown, or pinned. */
function originOf(impact: ImpactSnapshot, victim: Joints): Vector3 {
  if (impact.kind === 'wallSplat') return positionOf(impact).setY(victim.spine_02.y);
  return impact.kind === 'throw' ? victim.neck_01 : positionOf(impact);
}

/** A plane in front of a point on the victim, whose x points the way that a blow travels. */
function planeAt(point: Vector3, { facingX, facingZ }: FighterSnapshot, shot: Shot): Plane {
  const onwards = facingX * shot.right.x + facingZ * shot.right.z > 0 ? -1 : 1;
  return { ...screenAt(point, shot, STANDOFF), x: shot.right.clone().multiplyScalar(onwards) };
}

/** `joints` are the victim's. */
export function sparksOf(
  impact: ImpactSnapshot,
  snapshot: Snapshot,
  joints: Joints,
  shot: Shot,
): Mark[] {
  const { colour, parts } = SPARK_STYLES[impact.kind];
  const force = forceOf(impact, snapshot);
  const plane = planeAt(originOf(impact, joints), snapshot.fighters[impact.victim], shot);
  if (impact.kind === 'block') plane.origin.addScaledVector(plane.x, -GUARD_DEPTH);

  const size = MathUtils.lerp(...SIZE, force);
  const burst = { plane, age: ageOf(impact, snapshot), seed: impact.tick, size, colour };
  return [...(force >= HEAVY.force ? [HEAVY.wave] : []), ...parts].flatMap((part) => part(burst));
}

/** Small sparks for the blows within a throw that the sim knows nothing of. */
export function joltsOf(victim: FighterSnapshot, joints: Joints, shot: Shot): Mark[] {
  const { colour, parts } = SPARK_STYLES.hit;
  return (JOLTS[victim.pose] ?? []).flatMap((phase) => {
    const plane = planeAt(joints.spine_02, victim, shot);
    const age = (JOLT.throwTicks * (victim.phase - phase)) / PHASE_UNIT;
    return parts.flatMap((part) => part({ plane, age, seed: phase, size: JOLT.size, colour }));
  });
}
