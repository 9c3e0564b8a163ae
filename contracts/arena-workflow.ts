/** The signatures of the workflows and of their TypeScript activities. */

import { z } from 'zod';
import { arenaLight, arenaPlay, capturePose, coverage, lookProp } from './arena.ts';
import type { Lane } from './job.ts';
import { recordedProblem, stageName } from './job.ts';
import { effort, limits, quality } from './settings.ts';
import { sourceKind } from './source.ts';

export const ARENA_QUEUE = 'arenas';
export const ARENA_WORKFLOW = 'makeArena';
export const REVISE_WORKFLOW = 'reviseArena';
export const ARENA_WORKFLOW_VERSION = 1;

/** In a job's folder: the one blob that is replaced, while splats are trained. */
export const PREVIEW_FILE = 'preview.jpg';

const jobOrder = z.object({
  version: z.literal(ARENA_WORKFLOW_VERSION),
  jobId: z.string(),
  /** The key under which each stage gets a folder of its name. */
  folder: z.string(),
  quality,
  efforts: z.record(quality, effort),
});

export const arenaOrder = jobOrder.extend({
  source: z.string(),
  limits,
  concepts: z.array(z.string()),
});

export const reviseOrder = jobOrder.extend({
  master: z.string(),
  capturePath: z.array(capturePose),
  scaleSource: z.string(),
  /** The key of a JSON file. */
  edit: z.string(),
  isTrial: z.boolean(),
});

export const stageOfJob = z.object({ jobId: z.string(), stage: stageName });

export const jobEnding = z.discriminatedUnion('status', [
  z.object({ status: z.enum(['ready', 'cancelled']) }),
  z.object({ status: z.enum(['refused', 'failed']), problem: recordedProblem }),
]);

export const identifyInput = z.object({ source: z.string(), limits });
export const identifyOutput = z.object({ kind: sourceKind });

export const importInput = z.object({
  source: z.string(),
  into: z.string(),
  limits: z.object({ bytes: z.int().positive(), splats: z.int().positive() }),
  /** A larger scene is brought down to this many. */
  splatCap: z.int().positive(),
});
/** `splats` is a canonical PLY, in the file's own axes and scale. */
export const importOutput = z.object({
  splats: z.string(),
  count: z.int(),
  format: z.string(),
  notes: z.array(z.string()),
  seconds: z.number(),
});

/** `props` follow the room's splats, in their own order. */
export const compressInput = z.object({
  splats: z.string(),
  props: z.string().nullable(),
  into: z.string(),
});
const compressed = z.object({ file: z.string(), bytes: z.int() });
export const compressOutput = compressed.extend({ coarse: compressed.nullish() });

export const publishInput = z.object({
  jobId: z.string(),
  into: z.string(),
  quality,
  /** What gave the master its scale: levelling's back end, or `owner`. */
  scaleSource: z.string(),
  master: z.string(),
  measuring: z.string(),
  splats: compressOutput.extend({ count: z.int() }),
  cover: z.string(),
  play: arenaPlay,
  light: arenaLight,
  capturePath: z.array(capturePose),
  coverage: coverage.optional(),
  props: z.array(lookProp).optional(),
  edit: z.string().optional(),
  isTrial: z.boolean().optional(),
});
export const publishOutput = z.object({ revision: z.string() });

export const openDraftInput = z.object({
  jobId: z.string(),
  into: z.string(),
  master: z.string(),
  suggestions: z.string().nullable(),
});

export type OpenDraftInput = z.infer<typeof openDraftInput>;
export type JobOrder = z.infer<typeof jobOrder>;
export type ArenaOrder = z.infer<typeof arenaOrder>;
export type ReviseOrder = z.infer<typeof reviseOrder>;
export type StageOfJob = z.infer<typeof stageOfJob>;
export type JobEnding = z.infer<typeof jobEnding>;
export type IdentifyInput = z.infer<typeof identifyInput>;
export type IdentifyOutput = z.infer<typeof identifyOutput>;
export type CompressOutput = z.infer<typeof compressOutput>;
export type PublishInput = z.infer<typeof publishInput>;
export type PublishOutput = z.infer<typeof publishOutput>;

export interface RecordActivities {
  /** Ends when it is the job's turn, and says at which kind of worker. */
  beginStage(input: StageOfJob & { wish: Lane | null }): Promise<Lane>;
  endStage(input: StageOfJob & { result: object }): Promise<void>;
  endJob(input: JobEnding & { jobId: string }): Promise<void>;
}

export interface FileActivities {
  identifySource(input: IdentifyInput): Promise<IdentifyOutput>;
  importSplats(input: z.infer<typeof importInput>): Promise<z.infer<typeof importOutput>>;
  compressSplats(input: z.infer<typeof compressInput>): Promise<CompressOutput>;
  publishArena(input: PublishInput): Promise<PublishOutput>;
  openDraft(input: OpenDraftInput): Promise<{ splats: number }>;
}
