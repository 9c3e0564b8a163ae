/**
 * Where a particle is at any age. It is a formula, and nothing is stepped or kept: so a rollback or a
 * seek finds each particle just where it would have been.
 */
import { MathUtils, Quaternion, Vector3 } from 'three';
import type { Affector, Emitter } from '#contracts/effect.ts';
import { scatter } from './marks.ts';

const TICK_SECONDS = 1 / 60;
/** How long a particle takes to pick up most of the wind's speed. */
const WIND_SECONDS = 0.25;
const X = new Vector3(1, 0, 0);

export interface Particle {
  readonly start: Vector3;
  readonly velocity: Vector3;
  /** Ticks. */
  life: number;
}

const [toAxis, point] = [new Quaternion(), new Vector3()];

/** Particles take turns round the axis, so that a few of them still cover it evenly. */
export function launch(emitter: Emitter, index: number, seed: number, particle: Particle): void {
  const { shape, count, speed } = emitter;
  const { start, velocity: heading } = particle;
  const round = (2 * Math.PI * (index + 0.8 * scatter(seed, index, 0))) / count;
  const chance = scatter(seed, index, 1);
  let along = 0;
  if (shape.kind === 'box') along = 1;
  else if (shape.kind === 'cone')
    along = Math.cos(MathUtils.degToRad(shape.degrees) * Math.sqrt(chance));
  else if (shape.kind !== 'donut') along = 2 * chance - 1;
  const aside = Math.sqrt(1 - along * along);
  toAxis.setFromUnitVectors(X, point.fromArray(emitter.axis).normalize());
  heading.set(along, aside * Math.cos(round), aside * Math.sin(round)).applyQuaternion(toAxis);

  start.fromArray(emitter.at);
  point
    .set(scatter(seed, index, 2), scatter(seed, index, 3), scatter(seed, index, 4))
    .subScalar(0.5);
  if (shape.kind === 'sphere' || shape.kind === 'donut')
    start.addScaledVector(heading, shape.radius);
  if (shape.kind === 'donut') start.addScaledVector(point.clampLength(0, 0.5), shape.thickness);
  if (shape.kind === 'box') {
    start.add(point.set(point.x * shape.size[0], point.y * shape.size[1], point.z * shape.size[2]));
  }
  heading.multiplyScalar(MathUtils.lerp(speed[0], speed[1], scatter(seed, index, 5)));
}

/** Its place in the effect's frame, `age` ticks after its birth. */
export function fly(emitter: Emitter, particle: Particle, age: number, place: Vector3): Vector3 {
  const seconds = age * TICK_SECONDS;
  const coasted = emitter.drag > 0 ? -Math.expm1(-emitter.drag * seconds) / emitter.drag : seconds;
  place.copy(particle.start).addScaledVector(particle.velocity, coasted);
  for (const affector of emitter.affectors) {
    if (affector.kind === 'gravity') place.y -= (affector.strength * seconds ** 2) / 2;
    else if (affector.kind === 'wind') {
      const carried = seconds + WIND_SECONDS * Math.expm1(-seconds / WIND_SECONDS);
      place.addScaledVector(point.fromArray(affector.velocity), carried);
    } else if (affector.kind === 'towards') {
      place.lerp(point.fromArray(affector.point), affector.strength * (age / particle.life) ** 2);
    }
  }
  return place;
}

/** The share of its opacity that a particle has, having lived a share of its life. */
export function faded(affectors: readonly Affector[], lived: number): number {
  let share = 1;
  for (const fade of affectors) {
    if (fade.kind !== 'fade') continue;
    if (lived < fade.in) share *= lived / fade.in;
    if (1 - lived < fade.out) share *= (1 - lived) / fade.out;
  }
  return share;
}
