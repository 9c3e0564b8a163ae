/**
 * The Python worker's activities. Each takes one object and returns one.
 *
 * A key names an immutable file or folder in the blob store. `into` is the folder that the activity
 * publishes atomically; when it already exists, the activity returns the result saved in it.
 */
import { z } from 'zod';
import {
  arenaLight,
  arenaPlay,
  capturePose,
  coverage,
  lookProp,
  playProp,
  propId,
  stageLayout,
} from './arena.ts';

export const RECONSTRUCTION_QUEUE = 'reconstruction';
/** Polled only by workers with a GPU. Each queue serves all activities, one at a time. */
export const GPU_QUEUE = 'reconstruction-gpu';

/** The type of the non-retryable failure for bad input. Its first detail is a `RefusalDetail`. */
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
  'no-person',
  'several-people',
  'cut-off',
  'too-small',
  'not-standing',
  'no-front',
  'not-humanoid',
  'outside-files',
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

const key = z.string().min(1);

/** `evidence` is a JPEG of the frames at fault, or of the camera's path. */
export const refusalDetail = refusal.extend({ evidence: key.nullable() });

/** The folder in which each worker keeps `<id>.json`, and removes it at a clean stop. */
export const WORKER_NOTICES = 'workers';
/** A live worker writes its notice at least this often. */
export const NOTICE_SECONDS = 10;
export const workerNotice = z.object({
  /** Its host's. */
  name: z.string(),
  /** The task queues that it polls. */
  queues: z.array(z.string()),
  /** Those that are installed, to be read by people: "train: cpu". */
  backends: z.array(z.string()),
  trainsOnGpu: z.boolean(),
  sculptsOnGpu: z.boolean(),
  /** The `into` of each running stage. */
  doing: z.array(z.string()),
});

/** A stage's own fault of this number is final. Lost workers and outages are not counted. */
export const MOST_FAULTS = 6;

/** The one detail of a heartbeat. Its counts pass from each attempt to the next. */
export const heartbeat = z.object({
  fraction: z.number().min(0).max(1),
  /** Exceptions and crashes of the stage. */
  faults: z.int().nonnegative(),
  /** How often the work was halved for lack of memory. */
  shrinks: z.int().nonnegative(),
});

const finished = z.object({ seconds: z.number().nonnegative() });
/** To arena space: 4×4, row-major. */
const transform = z.array(z.number()).length(16);

/** `name` is the one that its owner knows it by. */
export const namedFile = z.object({ key, name: z.string() });
/** A transparent PNG of a person, who is turned by `degrees`: at 90, to the picture's right. */
const sortedView = namedFile.extend({ degrees: z.int() });

/** What every mesh back end returns. */
export const likenessOutput = finished.extend({
  /** A GLB without a skeleton. */
  model: key,
  /** Where the mannequin lies in it, if it was made from that. */
  donor: key.nullable(),
  /** The IoU of its silhouette with each view's, where that is known. */
  overlaps: z.array(z.number()),
  backend: z.string(),
});

export const reconstructionActivities = {
  selectFrames: {
    input: z.object({
      source: key,
      /** Photos are a folder, or an uncompressed tar archive. */
      kind: z.enum(['video', 'photos']),
      into: key,
      maxSeconds: z.number().positive(),
      maxPhotos: z.int().positive(),
      maxPhotoBytes: z.int().positive(),
      maxPhotoPixels: z.int().positive(),
      maxFrames: z.int().positive(),
      /** Pixels on a frame's long side; never more than the video has. */
      longSide: z.int().positive(),
    }),
    output: finished.extend({ frames: key, selected: z.int() }),
  },
  solvePoses: {
    input: z.object({ frames: key, into: key }),
    /** `capture` is an undistorted COLMAP data set: `images/` and `sparse/0/`. */
    output: finished.extend({
      capture: key,
      pathPicture: key,
      registered: z.int(),
      backend: z.string(),
    }),
  },
  checkParallax: {
    input: z.object({ capture: key, into: key }),
    /** `notes` tell the uploader what was lost or weak in a capture that still passes. */
    output: finished.extend({ medianDegrees: z.number(), notes: z.array(z.string()) }),
  },
  trainSplats: {
    input: z.object({
      capture: key,
      /** Splats of an earlier training, to go on from. */
      start: key.nullable(),
      into: key,
      /** A JPEG that is replaced every few seconds. */
      preview: key,
      splatCap: z.int().positive(),
      longSide: z.int().positive(),
      cpuSeconds: z.number().positive(),
    }),
    /** `splats` is a canonical PLY in the capture's space. */
    output: finished.extend({ splats: key, count: z.int(), backend: z.string() }),
  },
  levelRoom: {
    /** Without a capture, the splats are levelled from their own geometry. */
    input: z.object({ capture: key.nullable(), splats: key, into: key }),
    /** `master` is a canonical PLY in arena space. */
    output: finished.extend({
      master: key,
      transform,
      /** Without a capture: viewpoints from which the splats look their best. */
      capturePath: z.array(capturePose),
      scaleSource: z.string(),
      notes: z.array(z.string()),
    }),
  },
  placeSplats: {
    input: z.object({ splats: key, transform, into: key }),
    output: finished.extend({ master: key }),
  },
  findProps: {
    input: z.object({
      master: key,
      capturePath: z.array(capturePose),
      /** Without it, the props are looked for in rendered views. */
      filmed: z.object({ capture: key, transform }).nullable(),
      concepts: z.array(z.string()),
      into: key,
    }),
    output: finished.extend({
      /** A folder as `edit.ts` describes it. */
      suggestions: key,
      props: z.array(z.object({ id: propId, concept: z.string(), splats: z.int() })),
      /** Null if no model ran. */
      backend: z.string().nullable(),
      notes: z.array(z.string()),
    }),
  },
  editRoom: {
    /** `edit` is a JSON file. */
    input: z.object({ master: key, capturePath: z.array(capturePose), edit: key, into: key }),
    /** All is in arena space. `emptied` has no props, and `obstacles` has the heavy ones. */
    output: finished.extend({
      emptied: key,
      obstacles: key,
      props: z.object({ splats: key, play: z.array(playProp), look: z.array(lookProp) }).nullable(),
      capturePath: z.array(capturePose),
      layout: stageLayout.nullable(),
      coverPose: capturePose.nullable(),
    }),
  },
  findStage: {
    input: z.object({
      master: key,
      capturePath: z.array(capturePose),
      props: z.array(playProp),
      /** The owner's, which stands. */
      layout: stageLayout.nullable(),
      into: key,
    }),
    output: finished.extend({ play: arenaPlay, light: arenaLight }),
  },
  cropRoom: {
    input: z.object({
      master: key,
      capturePath: z.array(capturePose),
      play: arenaPlay,
      light: arenaLight,
      /** They show in the pictures, and count in `count`, but are not in `splats`. */
      props: key.nullable(),
      coverPose: capturePose.nullable(),
      /** On what is published, the added floor included. */
      splatCap: z.int().positive(),
      into: key,
    }),
    output: finished.extend({
      splats: key,
      count: z.int(),
      coverage,
      /** A folder of eight fight-camera PNGs, all round. */
      views: key,
      cover: key,
      /** A folder as `scale.ts` describes it. */
      measuring: key,
    }),
  },
  checkUpload: {
    input: z.object({
      /** A folder or a tar archive. */
      source: key,
      maxPhotos: z.int().positive(),
      maxPhotoBytes: z.int().positive(),
      maxPhotoPixels: z.int().positive(),
      maxModelBytes: z.int().positive(),
      maxTriangles: z.int().positive(),
      into: key,
    }),
    /** Either photos, as upright PNGs without metadata, or a GLB. */
    output: finished.extend({
      photos: z.array(namedFile),
      model: namedFile.nullable(),
      isCompressed: z.boolean(),
    }),
  },
  cutOutPerson: {
    input: z.object({ photos: z.array(namedFile), into: key }),
    /** The front comes first. `fit` is the mannequin's build, and its stance in each view. */
    output: finished.extend({ views: z.array(sortedView), fit: key, picture: key }),
  },
  fitLikeness: {
    input: z.object({
      views: z.array(sortedView),
      fit: key,
      height: z.number().positive(),
      into: key,
    }),
    output: likenessOutput,
  },
  sculptLikeness: {
    input: z.object({ views: z.array(sortedView), into: key }),
    output: likenessOutput,
  },
  cleanUpModel: {
    /** Without `height`, it is a person alone and in body space already. */
    input: z.object({ model: namedFile, height: z.number().positive().nullable(), into: key }),
    output: finished.extend({ surface: key }),
  },
  rigFighter: {
    /** A surface without colours is painted from `views`. */
    input: z.object({ surface: key, donor: key.nullable(), views: z.array(sortedView), into: key }),
    /** `folder` holds `FIGHTER_FILES`. */
    output: finished.extend({ folder: key, model: key, picture: key }),
  },
} as const;

type Signatures = typeof reconstructionActivities;
export type ReconstructionActivity = keyof Signatures;
export type InputOf<Name extends ReconstructionActivity> = z.infer<Signatures[Name]['input']>;
export type OutputOf<Name extends ReconstructionActivity> = z.infer<Signatures[Name]['output']>;
export type ReconstructionActivities = {
  [Name in ReconstructionActivity]: (input: InputOf<Name>) => Promise<OutputOf<Name>>;
};
export type NamedFile = z.infer<typeof namedFile>;
export type SortedView = z.infer<typeof sortedView>;
export type LikenessOutput = z.infer<typeof likenessOutput>;
export type WorkerNotice = z.infer<typeof workerNotice>;
export type Refusal = z.infer<typeof refusal>;
export type RefusalDetail = z.infer<typeof refusalDetail>;
