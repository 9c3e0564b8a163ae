/**
 * A particle effect, as its YAML file has it. It plays in a frame of its own: x is the way that the
 * blow travels across the screen, y is up and z is towards the camera. Lengths are shares of the size
 * at which it is played, and times are ticks unless they are speeds, which are per second.
 */
import { z } from 'zod';

export const EFFECT_VERSION = 1;
export const MOST_PARTICLES = 200;

export const LOOKS = ['glow', 'streak', 'ring', 'puff'] as const;
export const FACINGS = ['camera', 'motion', 'floor'] as const;

const vector = z.tuple([z.number(), z.number(), z.number()]);
const length = z.number().min(0).max(100);
const share = z.number().min(0).max(1);
const colour = z.string().regex(/^#[0-9a-f]{6}$/i, 'expected a colour in quotes, as "#ff6a0a"');

/** One number stands for both. */
const pair = (each: z.ZodNumber) =>
  z.preprocess(
    (given) => (typeof given === 'number' ? [given, given] : given),
    z.tuple([each, each]),
  );

/** Where particles start, and which way they set off. */
export const emitterShape = z.discriminatedUnion('kind', [
  /** In every direction. */
  z.strictObject({ kind: z.literal('point') }),
  /** From its surface, outwards. */
  z.strictObject({ kind: z.literal('sphere'), radius: length.default(0.2) }),
  /** From a ring round `axis`, outwards. */
  z.strictObject({
    kind: z.literal('donut'),
    radius: length.default(0.3),
    thickness: length.default(0),
  }),
  /** From its tip, up to `degrees` from `axis`. */
  z.strictObject({ kind: z.literal('cone'), degrees: z.number().min(0).max(180).default(30) }),
  /** From anywhere within, along `axis`. */
  z.strictObject({
    kind: z.literal('box'),
    size: z.tuple([length, length, length]).default([0.5, 0.5, 0.5]),
  }),
]);

/** Each works on what those before it have made of a particle. */
export const affector = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('gravity'), strength: z.number().default(9.8) }),
  /** A particle takes up its velocity gradually. */
  z.strictObject({ kind: z.literal('wind'), velocity: vector.default([1, 0, 0]) }),
  /** Over these shares of a particle's life, at its start and at its end. */
  z.strictObject({ kind: z.literal('fade'), in: share.default(0), out: share.default(1) }),
  /** By its death, a particle has come this share of the way. */
  z.strictObject({
    kind: z.literal('towards'),
    point: vector.default([0, 0, 0]),
    strength: share.default(1),
  }),
]);

export const emitter = z.strictObject({
  name: z.string().min(1).max(40),
  shape: emitterShape.default({ kind: 'point' }),
  at: vector.default([0, 0, 0]),
  axis: vector.refine((axis) => axis.some(Boolean), 'an axis needs a direction').default([1, 0, 0]),
  count: z.int().min(1).max(MOST_PARTICLES).default(1),
  /** The first is born after `delay`, and the rest within `over` of it. */
  delay: z.number().min(0).max(600).default(0),
  over: z.number().min(0).max(600).default(0),
  /** Each is born again as it dies, for as long as the effect is played. */
  repeats: z.boolean().default(false),
  /** Only for a blow of this force, from 0 to 1. */
  leastForce: share.default(0),
  /** The least and the most, among its particles. */
  life: pair(z.number().min(1).max(600)).default([12, 12]),
  speed: pair(z.number().min(-100).max(100)).default([0, 0]),
  /** Per second: how fast the air slows them. */
  drag: z.number().min(0).max(100).default(0),

  look: z.enum(LOOKS).default('glow'),
  facing: z.enum(FACINGS).default('camera'),
  /** Its length's angle from x, and the most that it spins in a second either way. */
  degrees: z.number().default(0),
  spin: z.number().default(0),
  /** Halves, at birth and at death. Without a width it is round. */
  length: pair(length).default([0.3, 0.3]),
  width: pair(length).optional(),
  /** The share by which particles differ in size. */
  variety: share.default(0),
  /** Without one, it has the effect's. */
  colour: colour.optional(),
  opacity: share.default(1),
  /** At birth and at death: how white its middle burns, and a ring's thickness. */
  heat: pair(share).default([0, 0]),
  thickness: pair(z.number().min(0.01).max(1)).default([0.6, 0.15]),
  affectors: z.array(affector).max(8).default([]),
});

export const effect = z.strictObject({
  version: z.literal(EFFECT_VERSION),
  colour,
  emitters: z.array(emitter).min(1).max(16),
});

export type Affector = z.infer<typeof affector>;
export type Emitter = z.infer<typeof emitter>;
export type Effect = z.infer<typeof effect>;
