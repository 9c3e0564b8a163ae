/** A published arena. All lengths are in arena space: metres, +y up, the floor at y = 0. */
import { z } from 'zod';
import { arenaCourse } from './course.ts';

export const ARENA_VERSION = 1;

const vector = z.tuple([z.number(), z.number(), z.number()]);
/** sRGB, each channel from 0 to 1. */
const colour = z.tuple([z.number(), z.number(), z.number()]);

export const floorPoint = z.object({ x: z.number(), z: z.number() });

/** A closed loop. `wall` describes the edge from this corner to the next: solid, or open floor. */
const ring = z.array(floorPoint.extend({ wall: z.boolean() })).min(3);

export const MOST_PROPS = 16;
/** Kilograms. What is heavier stands outside the stage, and breaks under a wall splat. */
export const HEAVIEST_THROWN = 20;
export const HEAVIEST_PROP = 200;

export const propId = z.string().regex(/^[a-z0-9_]{1,48}$/);
export const kilograms = z.int().min(1).max(HEAVIEST_PROP);

/** Its footprint is all that lies within `radius` of the line between its spine's ends. */
export const playProp = z.object({
  id: propId,
  spine: z.tuple([floorPoint, floorPoint]),
  radius: z.number().positive(),
  height: z.number().positive(),
  kilograms,
});

export const stageLayout = z.object({
  /** Where a fighter's body may be. The sim keeps the body's radius inside it. */
  stage: z.object({ outline: ring, holes: z.array(ring) }),
  /** Screen-right runs from the first to the second, so the camera starts at (-dz, dx) of them. */
  spawns: z.tuple([floorPoint, floorPoint]),
  /** Fighters' size against life size: below 1 where the floor is too small for a full fight. */
  fighterScale: z.number().positive().max(1),
});

/** What decides a match. */
export const arenaPlay = stageLayout.extend({ props: z.array(playProp).max(MOST_PROPS).nullish() });

/** With the owner's own course. Without one, the game makes one from the floor. */
export const publishedPlay = arenaPlay.extend({ course: arenaCourse.nullish() });

/** The room's light as its splats show it, for lighting the fighters. */
export const arenaLight = z.object({
  sky: colour,
  ground: colour,
  key: colour,
  /** Unit vector towards the brightest part of the room. */
  keyDirection: vector,
  /** Fills the directions that nobody filmed. */
  backdrop: colour,
});

export const capturePose = z.object({
  /** Seconds into the video, or the photo's name. */
  source: z.union([z.number(), z.string()]),
  position: vector,
  /** Unit vector along the lens. */
  forward: vector,
  /** Degrees across and up the picture. */
  fieldOfView: z.tuple([z.number(), z.number()]),
});

export const COVERAGE_CELLS = 48;
export const MOST_DOUBT = 4;

/** From which sides the room was filmed: a plan of the box that lies inside its backdrop. */
export const coverage = z.object({
  corner: floorPoint,
  /** From the corner along the plan's rows, and along its columns. */
  across: floorPoint,
  down: floorPoint,
  height: z.number().positive(),
  /**
   * Base64 of three bytes a cell, row by row: base, x and z, each from minus to plus `MOST_DOUBT`.
   * Towards a camera in the direction d, the cell fades as `base + (x, z) · d` goes from 0 to 1.
   */
  doubts: z.string().length(4 * COVERAGE_CELLS ** 2),
});

/** One of the chunks that a prop falls apart into, as it lies in the standing prop. */
const shard = z.object({
  count: z.int().positive(),
  centre: vector,
  /** Unit vector along which it is thinnest, and half its extent that way. */
  normal: vector,
  thickness: z.number().nonnegative(),
});

export const lookProp = z.object({
  id: propId,
  name: z.string(),
  /** sRGB, for its splinters. */
  colour,
  shards: z.array(shard).min(1),
});

export const splatsEntry = z.object({
  file: z.string(),
  bytes: z.int().positive(),
  /** Of its content. A file that is asked for by it may be kept for good. */
  digest: z.string().nullish(),
});

/** What is only seen. File names are relative to the manifest. */
export const arenaLook = z.object({
  splats: splatsEntry.extend({ count: z.int().nonnegative() }),
  /** The same room in fewer splats, and the same props, to play in until `splats` has come. */
  coarse: splatsEntry.nullish(),
  cover: z.string(),
  light: arenaLight,
  capturePath: z.array(capturePose),
  /** Without it, nothing fades. */
  coverage: coverage.nullish(),
  /** Their splats end both files: prop after prop, and in each shard after shard. */
  props: z.array(lookProp).max(MOST_PROPS).nullish(),
});

export const arenaManifest = z.object({
  version: z.literal(ARENA_VERSION),
  play: publishedPlay,
  look: arenaLook,
});

export type FloorPoint = z.infer<typeof floorPoint>;
export type StageLayout = z.infer<typeof stageLayout>;
export type PlayProp = z.infer<typeof playProp>;
export type LookProp = z.infer<typeof lookProp>;
export type ArenaPlay = z.infer<typeof arenaPlay>;
export type PublishedPlay = z.infer<typeof publishedPlay>;
export type ArenaLight = z.infer<typeof arenaLight>;
export type CapturePose = z.infer<typeof capturePose>;
export type Coverage = z.infer<typeof coverage>;
export type ArenaManifest = z.infer<typeof arenaManifest>;
export type SplatsEntry = z.infer<typeof splatsEntry>;

/** All that lies beside a manifest. */
export function filesOf({ splats, coarse, cover }: ArenaManifest['look']): string[] {
  return [splats.file, cover, ...(coarse ? [coarse.file] : [])];
}
