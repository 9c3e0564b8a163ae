/** An effect is a list of marks: flat shapes of light or dust, which `Brush` draws. */
import { type Color, MathUtils, Vector3 } from 'three';
import { UP } from '../body/skeleton.ts';
import type { Shot } from '../camera/shot.ts';

export const SHAPES = ['glow', 'streak', 'ring', 'puff', 'ribbon'] as const;

export interface Ink {
  readonly shape: (typeof SHAPES)[number];
  readonly colour: Color;
  readonly opacity: number;
  /** From 0 to 1: how white its middle burns. */
  readonly heat?: number;
  /** A ring's thickness as a share of its radius; a puff's pattern. */
  readonly detail?: number;
}

export interface Mark extends Ink {
  /** Both edges of its tail, then of its head, in metres at fighter scale on arena axes. */
  readonly corners: readonly [Vector3, Vector3, Vector3, Vector3];
  /** The part of the shape that it shows, from -1 at the tail to 1. The default is all. */
  readonly part?: readonly [from: number, to: number];
}

/** Somewhere to draw: an origin, and two unit vectors. */
export interface Plane {
  readonly origin: Vector3;
  readonly x: Vector3;
  readonly y: Vector3;
}

/** In metres on a plane. Its length lies `radians` from the plane's x towards its y. */
export interface Placing {
  readonly x?: number;
  readonly y?: number;
  readonly radians?: number;
  readonly halfLength: number;
  readonly halfWidth?: number;
}

/** Upright and facing the camera, `standoff` metres nearer to it than `point`. */
export const screenAt = (point: Vector3, shot: Shot, standoff = 0): Plane => ({
  origin: point.clone().addScaledVector(shot.towardsCamera, standoff),
  x: shot.right,
  y: UP,
});

export const floorAt = ({ x, z }: Vector3): Plane => ({
  origin: new Vector3(x, 0.01, z),
  x: new Vector3(1, 0, 0),
  y: new Vector3(0, 0, 1),
});

export function mark(plane: Plane, placing: Placing, ink: Ink): Mark {
  const { x = 0, y = 0, radians = 0, halfLength, halfWidth = halfLength } = placing;
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  const corner = (along: number, across: number): Vector3 =>
    plane.origin
      .clone()
      .addScaledVector(plane.x, x + along * halfLength * cos - across * halfWidth * sin)
      .addScaledVector(plane.y, y + along * halfLength * sin + across * halfWidth * cos);
  return { ...ink, corners: [corner(-1, -1), corner(-1, 1), corner(1, -1), corner(1, 1)] };
}

/** A number from 0 to 1 that looks random, and is the same for the same arguments. */
export const scatter = (seed: number, index: number, trait: number): number =>
  MathUtils.euclideanModulo(
    Math.sin((seed % 997) * 12.9898 + index * 78.233 + trait * 37.719) * 43758.5453,
    1,
  );

/** From 0 to 1, fast at first: how far something has flown that the air slows. */
export const flown = (life: number): number => 1 - (1 - life) ** 3;

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: Math.round(count) }, (_, index) => make(index));
