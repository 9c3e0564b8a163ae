/** The furniture that can be broken, as it stands at the start of a match. */
import { divide, lengthOf, type Point } from './geometry.ts';
import { NEUTRAL } from './input.ts';
import { type HitResult, type Move, NO_MOVE } from './moves.ts';
import { BODY_RADIUS, type Boundary, cellAt, cellsNear, type Edge, nearestOn } from './stage.ts';

export const NO_PROP = -1;

/** A fighter can pick up a prop from this far outside its own body. */
export const PROP_REACH = 650;

/** Its footprint is all that lies within `radius` of its `spine`. */
export interface PropBody extends Readonly<Point> {
  readonly spine: Edge;
  readonly radius: number;
  readonly height: number;
  /** Null for what is too heavy to lift. That stands outside the stage, as a wall does. */
  readonly thrown: { readonly speed: number; readonly blow: Move } | null;
}

export interface Furniture {
  readonly props: readonly PropBody[];
  /** For each cell of the boundary, a bit for each prop that a fighter there might reach. */
  readonly propCells: readonly number[];
}

/** Millimetres a tick, for a prop that weighs nothing, and less for each kilogram. */
const SPEED = { most: 150, perKilogram: 3 } as const;
const DAMAGE = { least: 12, tenthsPerKilogram: 9 } as const;
const FELLS_FROM_KILOGRAMS = { knockdown: 4, knockback: 8 } as const;
const STUN = { blocked: 16, hit: 26 } as const;

export function furnish(boundary: Boundary, props: readonly PropBody[]): Furniture {
  const propCells = boundary.cells.map(() => 0);
  props.forEach(({ spine, radius }, index) => {
    for (const cell of cellsNear(boundary, spine, radius + BODY_RADIUS + PROP_REACH)) {
      propCells[cell] = (propCells[cell] ?? 0) | (1 << index);
    }
  });
  return { props, propCells };
}

export function propsAround(stage: Boundary & Furniture, { x, z }: Readonly<Point>): number {
  return stage.propCells[cellAt(stage, x, z)] ?? 0;
}

/** From a point to a prop's footprint. Below 0 inside it. */
export function gapTo({ spine, radius }: PropBody, { x, z }: Readonly<Point>): number {
  const nearest = nearestOn(spine, x, z);
  return lengthOf(x - nearest.x, z - nearest.z) - radius;
}

/** A heavier prop flies more slowly, and hits harder. It is a high that does not track. */
export function throwOf(kilograms: number): NonNullable<PropBody['thrown']> {
  const { knockdown, knockback } = FELLS_FROM_KILOGRAMS;
  const fall = kilograms >= knockback ? 'knockback' : 'knockdown';
  const onHit: HitResult = kilograms >= knockdown ? fall : STUN.hit;
  return {
    speed: SPEED.most - SPEED.perKilogram * kilograms,
    blow: {
      after: NO_MOVE,
      delay: 0,
      blockableOnHit: false,
      stance: 'any',
      direction: NEUTRAL,
      buttons: 0,
      pose: 'boxer.jab',
      level: 'high',
      damage: DAMAGE.least + divide(DAMAGE.tenthsPerKilogram * kilograms, 10),
      // With no frames of its own to recover in, its advantage is the victim's whole stun.
      startup: 1,
      active: 1,
      recovery: 0,
      onBlock: STUN.blocked,
      onHit,
      onCounter: fall,
      onCroucher: onHit,
      reach: 0,
      advance: 0,
      pushback: 260 + 20 * kilograms,
      tracks: 'none',
      ducks: null,
      hops: null,
      armour: null,
      hitsGrounded: false,
      extends: false,
      rage: false,
      throw: null,
    },
  };
}
