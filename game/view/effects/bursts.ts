/** The parts that sparks are made of. Each lives for some ticks of its burst, and then gives nothing. */
import { type Color, MathUtils } from 'three';
import { flown, type Mark, mark, type Plane, scatter, times } from './marks.ts';

const { lerp } = MathUtils;

/** The plane's x points the way that the blow travels. */
export interface Burst {
  readonly plane: Plane;
  readonly age: number;
  readonly seed: number;
  /** Metres. The parts' lengths are shares of it. */
  readonly size: number;
  readonly colour: Color;
}

export type Part = (burst: Burst) => Mark[];

/** `draw` is given the share of its life that the part has lived. */
const living =
  (ticks: number, draw: (burst: Burst, life: number) => Mark[]): Part =>
  (burst) =>
    burst.age >= 0 && burst.age < ticks ? draw(burst, (burst.age + 1) / (ticks + 1)) : [];

export const later =
  (ticks: number, part: Part): Part =>
  (burst) =>
    part({ ...burst, age: burst.age - ticks });

export const flash = (radius: number, ticks = 8): Part =>
  living(ticks, ({ plane, size, colour }, life) => [
    mark(
      plane,
      { halfLength: size * radius * (1 - 0.3 * life) },
      { shape: 'glow', colour, opacity: 1 - life ** 1.5, heat: 1 - life },
    ),
  ]);

/** A blade of light through the middle, which lengthens as it thins. */
export const flare = (length: number, radians: number, ticks = 8): Part =>
  living(ticks, ({ plane, size, colour }, life) => [
    mark(
      plane,
      {
        radians,
        halfLength: size * length * lerp(0.6, 1, flown(life)),
        halfWidth: size * 0.1 * (1 - life),
      },
      { shape: 'streak', colour, opacity: 1, heat: 1 },
    ),
  ]);

/** Spikes all round. */
export const star = (points: number, length: number, ticks = 8): Part =>
  living(ticks, ({ plane, size, colour, seed }, life) =>
    times(points, (index) => {
      const radians = (2 * Math.PI * (index + 0.7 * scatter(seed, index, 0))) / points;
      const halfLength = size * length * lerp(0.25, 0.55, scatter(seed, index, 1));
      const out = halfLength * (0.6 + life);
      const [x, y] = [out * Math.cos(radians), out * Math.sin(radians)];
      return mark(
        plane,
        { x, y, radians, halfLength, halfWidth: size * 0.1 * (1 - life) },
        { shape: 'streak', colour, opacity: 1, heat: 1 },
      );
    }),
  );

interface Ring {
  /** Its radius at first and at last. */
  readonly radii: readonly [number, number];
  /** Its width against its height: below 1, it stands across the blow. */
  readonly squash?: number;
  readonly ticks?: number;
}

export const ring = ({ radii, squash = 1, ticks = 11 }: Ring): Part =>
  living(ticks, ({ plane, size, colour }, life) => {
    const radius = size * lerp(...radii, flown(life));
    return [
      mark(
        plane,
        { halfLength: radius * squash, halfWidth: radius },
        {
          shape: 'ring',
          colour,
          opacity: 0.9 * (1 - life),
          heat: 0.6,
          detail: lerp(0.6, 0.15, life),
        },
      ),
    ];
  });

interface Spray {
  readonly count: number;
  /** Radians from the blow's own direction, and to either side of that. */
  readonly towards?: number;
  readonly spread: number;
  readonly range: number;
  /** How far the sparks have dropped when they die. */
  readonly drop?: number;
  readonly ticks?: number;
}

export const spray = ({ count, towards = 0, spread, range, drop = 0.3, ticks = 20 }: Spray): Part =>
  living(ticks, ({ plane, size, colour, seed }, life) =>
    times(count, (index) => {
      const heading = towards + spread * ((2 * (index + scatter(seed, index, 2))) / count - 1);
      const flight = size * range * lerp(0.4, 1, scatter(seed, index, 3));
      const at = (time: number): [number, number] => [
        flight * flown(time) * Math.cos(heading),
        flight * flown(time) * Math.sin(heading) - size * drop * time ** 2,
      ];
      const [[x, y], [fromX, fromY]] = [at(life), at(Math.max(life - 0.16, 0))];
      return mark(
        plane,
        {
          x,
          y,
          radians: Math.atan2(y - fromY, x - fromX),
          halfLength: 0.5 * Math.hypot(x - fromX, y - fromY) + 0.012,
          halfWidth: lerp(0.018, 0.008, life),
        },
        { shape: 'streak', colour, opacity: 1 - life ** 3, heat: 1 - 0.7 * life },
      );
    }),
  );
