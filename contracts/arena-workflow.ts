/** The signatures of the arena workflow and of its TypeScript activities. */
import { z } from 'zod';
import { arenaLight, arenaPlay, capturePose } from './arena.ts';
import { jobProblem, stageName } from './job.ts';
import { effort } from './settings.ts';

export const ARENA_QUEUE = 'arenas';
export const ARENA_WORKFLOW = 'makeArena';
export const ARENA_WORKFLOW_VERSION = 1;

export const arenaOrder = z.object({
  version: z.literal(ARENA_WORKFLOW_VERSION),
  jobId: z.string(),
  video: z.string(),
  maxVideoSeconds: z.number(),
  effort,
});

export const stageOfJob = z.object({ jobId: z.string(), stage: stageName });

export const jobEnding = z.discriminatedUnion('status', [
  z.object({ status: z.enum(['ready', 'cancelled']) }),
  z.object({ status: z.enum(['refused', 'failed']), problem: jobProblem }),
]);

export const compressInput = z.object({ splats: z.string(), into: z.string() });
export const compressOutput = z.object({ file: z.string(), bytes: z.int() });

export const publishInput = z.object({
  jobId: z.string(),
  master: z.string(),
  splats: compressOutput.extend({ count: z.int() }),
  cover: z.string(),
  play: arenaPlay,
  light: arenaLight,
  capturePath: z.array(capturePose),
});
export const publishOutput = z.object({ revision: z.string() });

export type ArenaOrder = z.infer<typeof arenaOrder>;
export type StageOfJob = z.infer<typeof stageOfJob>;
export type JobEnding = z.infer<typeof jobEnding>;
export type CompressOutput = z.infer<typeof compressOutput>;
export type PublishInput = z.infer<typeof publishInput>;
export type PublishOutput = z.infer<typeof publishOutput>;

export interface ArenaActivities {
  beginStage(input: StageOfJob): Promise<void>;
  endStage(input: StageOfJob & { result: object }): Promise<void>;
  endJob(input: JobEnding & { jobId: string }): Promise<void>;
  compressSplats(input: z.infer<typeof compressInput>): Promise<CompressOutput>;
  publishArena(input: PublishInput): Promise<PublishOutput>;
}
