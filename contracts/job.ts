/** A job as it is stored, and as its watchers see it. */
import { z } from 'zod';
import { type Quality, quality } from './settings.ts';
import { sourceKind } from './source.ts';

export const jobTask = z.discriminatedUnion('kind', [
  /** `source` is the key of a video, a splat file, or a folder or a tar archive of photos. */
  z.object({ kind: z.literal('make'), source: z.string(), words: z.array(z.string()).optional() }),
  /** `edit` is the key of a JSON file. */
  z.object({ kind: z.literal('revise'), edit: z.string(), isTrial: z.boolean() }),
  /** `source` is the key of a folder or a tar archive, of photos or of one GLB. */
  z.object({ kind: z.literal('fighter'), source: z.string() }),
]);

/** What a job works from: a room of some kind, an edit to publish or to try, a person's photos or model. */
export const jobKind = z.enum([...sourceKind.options, 'revise', 'trial', 'fighter', 'model']);

const CAPTURING = ['frames', 'poses', 'parallax', 'train'] as const;
const STAGING = ['stage', 'crop', 'compress', 'publish'] as const;
/** From the playable draft to the finished arena. */
export const FINISHING = ['refine', 'place', 'recrop', 'recompress', 'republish'] as const;
/** Once the arena is as good as it gets. */
const FURNISHING = ['props', 'draft'] as const;
const LIKENING = ['cutout', 'likeness'] as const;
const RIGGING = ['cleanup', 'rig', 'validate', 'enlist'] as const;

export const STAGES = [
  'identify',
  ...CAPTURING,
  'import',
  'level',
  'edit',
  ...STAGING,
  ...FINISHING,
  ...FURNISHING,
  'check',
  ...LIKENING,
  ...RIGGING,
] as const;
export const stageName = z.enum(STAGES);

export const STAGE_TITLES: Record<StageName, string> = {
  identify: 'Opening the upload',
  frames: 'Picking the sharpest frames',
  poses: 'Retracing your steps',
  parallax: 'Checking the parallax',
  train: 'Training the splats',
  import: 'Reading the splats',
  level: 'Finding the floor',
  edit: 'Taking the room apart',
  stage: 'Marking out the stage',
  crop: 'Sweeping up',
  compress: 'Compressing',
  publish: 'Publishing',
  refine: 'Sharpening the room',
  place: 'Setting it on the stage',
  recrop: 'Sweeping up again',
  recompress: 'Compressing again',
  republish: 'Replacing the draft',
  props: 'Finding things to throw',
  draft: 'Opening the editor',
  check: 'Checking what you sent',
  cutout: 'Cutting out and sorting',
  likeness: 'Shaping the body',
  cleanup: 'Cleaning up the mesh',
  rig: 'Fitting the skeleton',
  validate: 'Checking the result',
  enlist: 'Publishing',
};

/** The stages that the workflow will run, in order. */
export function stagesOf(kind: JobKind, quality: Quality): StageName[] {
  if (kind === 'fighter') return ['check', ...LIKENING, ...RIGGING];
  if (kind === 'model') return ['check', ...RIGGING];
  if (isRevising(kind)) return ['edit', ...STAGING];
  if (kind === 'splats') return ['identify', 'import', 'level', ...STAGING, ...FURNISHING];
  const finishing = quality === 'draft' ? [] : FINISHING;
  return ['identify', ...CAPTURING, 'level', ...STAGING, ...finishing, ...FURNISHING];
}

export function makesFighter(kind: JobKind): boolean {
  return kind === 'fighter' || kind === 'model';
}

export function isRevising(kind: JobKind): boolean {
  return kind === 'revise' || kind === 'trial';
}

/** Whether the arena is already playable during this stage. */
export function isFinishing(name: StageName): boolean {
  return [...FINISHING, ...FURNISHING].some((finishing) => finishing === name);
}

/** The kinds of Python worker. Each has a task queue, and a line of jobs that wait for a turn. */
export type Lane = 'cpu' | 'gpu';

const IN_TYPESCRIPT: readonly StageName[] = [
  ...(['identify', 'import', 'compress', 'publish', 'recompress', 'republish', 'draft'] as const),
  ...(['validate', 'enlist'] as const),
];
const FASTER_ON_GPU: readonly StageName[] = ['refine', 'props', 'cutout'];

/** Null for a stage that needs no Python worker. */
export function laneOf(name: StageName): Lane | null {
  if (IN_TYPESCRIPT.includes(name)) return null;
  return FASTER_ON_GPU.includes(name) ? 'gpu' : 'cpu';
}

export const UNFINISHED = ['queued', 'running'] as const;
export const jobStatus = z.enum([...UNFINISHED, 'ready', 'refused', 'failed', 'cancelled']);

export function isUnfinished(status: JobStatus): boolean {
  return UNFINISHED.some((unfinished) => unfinished === status);
}

/** A refusal of the input, or with the cause `fault` a failure on our side. */
export const jobProblem = z.object({ cause: z.string(), message: z.string(), advice: z.string() });

/** As it is stored: with the key of a picture of what is wrong. */
export const recordedProblem = jobProblem.extend({ evidence: z.string().nullish() });

/**
 * For the owner alone: the camera's path, the splats in training, what a refusal points at, a
 * person's cut-outs, and the fighter from all round.
 */
export const jobPicture = z.enum(['path', 'preview', 'evidence', 'cutouts', 'turnaround']);

export const stageProgress = z.object({
  name: stageName,
  /** `waiting`: it is next, and no worker has it. `stopped`: the job ended in it. */
  state: z.enum(['ahead', 'waiting', 'running', 'done', 'stopped']),
  fraction: z.number(),
  seconds: z.number(),
});

export const jobProgress = z.object({
  id: z.string(),
  arenaId: z.string(),
  name: z.string(),
  kind: jobKind,
  quality,
  status: jobStatus,
  /** It has published a revision. That stays, however the job ends. */
  playable: z.boolean(),
  /** In the line for a worker, from 1. Null unless it waits for its turn. */
  place: z.int().nullable(),
  /** It has failed or was cancelled, and what it needs to carry on is still there. */
  canRetry: z.boolean(),
  /** It is unfinished, and cannot go on until the server's disk has room. */
  awaitsRoom: z.boolean(),
  stages: z.array(stageProgress),
  /** Of the whole job, by the time that its stages take. */
  fraction: z.number(),
  secondsLeft: z.number(),
  secondsUntilPlayable: z.number(),
  /** Addresses. One changes whenever its picture does. */
  pictures: z.partialRecord(jobPicture, z.string()),
  notes: z.array(z.string()),
  problem: jobProblem.nullable(),
});

export type JobTask = z.infer<typeof jobTask>;
export type JobKind = z.infer<typeof jobKind>;
export type StageName = z.infer<typeof stageName>;
export type JobStatus = z.infer<typeof jobStatus>;
export type JobProblem = z.infer<typeof jobProblem>;
export type JobPicture = z.infer<typeof jobPicture>;
export type StageProgress = z.infer<typeof stageProgress>;
export type JobProgress = z.infer<typeof jobProgress>;
