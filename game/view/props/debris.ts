/**
 * The shards of a broken prop. They decide nothing, and each one's whole fall is a formula of the
 * ticks since the break, so a rollback, a replay and the next round all find it in the same place.
 */
import { MathUtils, Quaternion, Vector3 } from 'three';
import type { PropSnapshot } from '../../sim/snapshot.ts';
import type { Wall } from '../body/ring.ts';
import { UP } from '../body/skeleton.ts';
import { scatter } from '../effects/marks.ts';
import { type Piece, type Placing, turnAboutUp } from './furniture.ts';
import { headingVector } from './motion.ts';

const { lerp } = MathUtils;

/** Metres a tick, squared. */
const GRAVITY = 0.0032;
/** Of its speed that a shard keeps in its one bounce. */
const BOUNCE = 0.3;
/** Metres: how far shards go outwards, and on along the blow. A heavy prop mostly caves in. */
const BURSTS = {
  light: { outwards: [0.25, 1.1], onwards: [-0.35, 0.6], lift: [0.015, 0.05], heap: 0.03 },
  heavy: { outwards: [0.05, 0.4], onwards: [-0.45, 0.05], lift: [0, 0.03], heap: 0.22 },
} as const;
/** Of the way to a wall. */
const SHORT_OF_A_WALL = 0.8;
/** By now, every shard lies still. */
export const SETTLED_TICKS = 120;

/** The share of a step that can be taken before it meets a wall. */
function clearShare(from: Vector3, step: Vector3, walls: readonly Wall[]): number {
  let share = 1;
  for (const wall of walls) {
    const x = wall.to.x - wall.from.x;
    const z = wall.to.z - wall.from.z;
    const toX = wall.from.x - from.x;
    const toZ = wall.from.z - from.z;
    const across = step.x * z - step.z * x;
    const alongStep = (toX * z - toZ * x) / across;
    const alongWall = (toX * step.z - toZ * step.x) / across;
    if (alongStep > 0 && alongWall >= 0 && alongWall <= 1) {
      share = Math.min(share, SHORT_OF_A_WALL * alongStep);
    }
  }
  return share;
}

/** The height above its resting place after `age` ticks, and the share of its fall that is over. */
function fall(drop: number, lift: number, age: number): [height: number, progress: number] {
  const landing = Math.sqrt(lift ** 2 + 2 * GRAVITY * Math.max(drop, 0));
  const [first, second] = [(lift + landing) / GRAVITY, (2 * BOUNCE * landing) / GRAVITY];
  const progress = Math.min(age / (first + second + 1), 1);
  if (age < first) return [drop + lift * age - (GRAVITY * age ** 2) / 2, progress];
  const since = Math.min(age - first, second);
  return [BOUNCE * landing * since - (GRAVITY * since ** 2) / 2, progress];
}

/** `whole` is where the prop was as it broke. */
export function scattered(
  piece: Piece,
  prop: PropSnapshot,
  whole: Placing,
  age: number,
  walls: readonly Wall[],
): Placing[] {
  const burst = BURSTS[piece.isHeavy ? 'heavy' : 'light'];
  const onwards = headingVector(prop);
  return piece.shards.map(({ centre, normal, thickness }, index) => {
    const chance = (trait: number): number => scatter(prop.since + piece.index, index, trait);
    const between = ([least, most]: readonly [number, number], trait: number): number =>
      lerp(least, most, chance(trait));
    const offset = centre.clone().sub(piece.middle).applyQuaternion(whole.turn);
    const start = offset.clone().add(whole.at);
    const sideways = new Vector3(chance(0) - 0.5, 0, chance(1) - 0.5).multiplyScalar(0.4);
    const step = sideways
      .add(offset.setY(0))
      .setLength(between(burst.outwards, 2))
      .addScaledVector(onwards, between(burst.onwards, 3));
    // What is too heavy to lift stands behind the stage's wall, and may spill over it.
    if (!piece.isHeavy) step.multiplyScalar(clearShare(start, step, walls));

    const rest = thickness + burst.heap * chance(4);
    const [height, progress] = fall(start.y - rest, between(burst.lift, 5), age);
    const eased = 1 - (1 - progress) ** 2;
    const flat = turnAboutUp(2 * Math.PI * chance(6)).multiply(
      new Quaternion().setFromUnitVectors(normal, UP),
    );
    const axis = new Vector3(chance(7) - 0.5, 0.1, chance(8) - 0.5).normalize();
    const somersault = new Quaternion().setFromAxisAngle(
      axis,
      piece.isHeavy ? 0 : 2 * Math.PI * eased,
    );
    return {
      turn: somersault.multiply(whole.turn.clone().slerp(flat, eased)),
      at: start.addScaledVector(step, eased).setY(rest + height),
    };
  });
}
