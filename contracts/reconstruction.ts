/**
 * The Python worker's activities. Each takes one object and returns one.
 *
 * A key names an immutable file or folder in the blob store. `into` is the folder that the activity
 * publishes atomically; when it already exists, the activity returns the result saved in it.
 */
import { z } from 'zod';
import { arenaLight, arenaPlay, capturePose } from './arena.ts';

export const RECONSTRUCTION_QUEUE = 'reconstruction';

/** The type of the non-retryable failure for bad input. Its first detail is a `Refusal`. */
export const REFUSAL_TYPE = 'Refusal';

export const REFUSAL_CAUSES = [
  'empty',
  'not-a-video',
  'truncated',
  'too-short',
  'too-long',
  'too-large',
  'too-dark',
  'too-blurred',
  'no-texture',
  'parallax',
  'unsolved',
  'no-floor',
  'not-a-splat',
  'damaged',
  'too-few-splats',
] as const;

/** Whole sentences for the uploader: what is wrong, and what to do about it. */
export const refusal = z.object({
  cause: z.enum(REFUSAL_CAUSES),
  message: z.string(),
  advice: z.string(),
});

/** The one detail of a heartbeat. */
export const heartbeat = z.object({ fraction: z.number().min(0).max(1) });

const key = z.string().min(1);
const finished = z.object({ seconds: z.number().nonnegative() });

export const reconstructionActivities = {
  selectFrames: {
    input: z.object({
      video: key,
      into: key,
      maxSeconds: z.number().positive(),
      maxFrames: z.int().positive(),
      /** Pixels on a frame's long side; never more than the video has. */
      longSide: z.int().positive(),
    }),
    output: finished.extend({ frames: key, selected: z.int() }),
  },
  solvePoses: {
    input: z.object({ frames: key, into: key }),
    /** `capture` is an undistorted COLMAP data set: `images/` and `sparse/0/`. */
    output: finished.extend({ capture: key, registered: z.int(), backend: z.string() }),
  },
  checkParallax: {
    input: z.object({ capture: key, into: key }),
    /** `notes` tell the uploader what was lost or weak in a capture that still passes. */
    output: finished.extend({ medianDegrees: z.number(), notes: z.array(z.string()) }),
  },
  trainSplats: {
    input: z.object({
      capture: key,
      into: key,
      splatCap: z.int().positive(),
      longSide: z.int().positive(),
      cpuSeconds: z.number().positive(),
    }),
    /** `splats` is a canonical PLY in the capture's space. */
    output: finished.extend({ splats: key, count: z.int(), backend: z.string() }),
  },
  levelRoom: {
    input: z.object({ capture: key, splats: key, into: key }),
    /** `master` is a canonical PLY in arena space. */
    output: finished.extend({
      master: key,
      /** Capture space to arena space: 4×4, row-major. */
      transform: z.array(z.number()).length(16),
      capturePath: z.array(capturePose),
    }),
  },
  findStage: {
    input: z.object({ master: key, capturePath: z.array(capturePose), into: key }),
    output: finished.extend({ play: arenaPlay, light: arenaLight }),
  },
  cropRoom: {
    input: z.object({
      master: key,
      capturePath: z.array(capturePose),
      play: arenaPlay,
      light: arenaLight,
      /** On what is published, the added floor included. */
      splatCap: z.int().positive(),
      into: key,
    }),
    /** `views` is a folder of eight fight-camera PNGs, all round; `cover` is a JPEG. */
    output: finished.extend({ splats: key, count: z.int(), views: key, cover: key }),
  },
} as const;

type Signatures = typeof reconstructionActivities;
export type ReconstructionActivity = keyof Signatures;
export type InputOf<Name extends ReconstructionActivity> = z.infer<Signatures[Name]['input']>;
export type OutputOf<Name extends ReconstructionActivity> = z.infer<Signatures[Name]['output']>;
export type ReconstructionActivities = {
  [Name in ReconstructionActivity]: (input: InputOf<Name>) => Promise<OutputOf<Name>>;
};
export type Refusal = z.infer<typeof refusal>;
