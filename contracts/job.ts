/** A job as its watchers see it. */
import { z } from 'zod';
import { quality } from './settings.ts';

export const STAGES = [
  'frames',
  'poses',
  'parallax',
  'train',
  'level',
  'stage',
  'crop',
  'compress',
  'publish',
] as const;
export const stageName = z.enum(STAGES);

export const STAGE_TITLES: Record<StageName, string> = {
  frames: 'Picking the sharpest frames',
  poses: 'Retracing your steps',
  parallax: 'Checking the parallax',
  train: 'Training the splats',
  level: 'Finding the floor',
  stage: 'Marking out the stage',
  crop: 'Sweeping up',
  compress: 'Compressing',
  publish: 'Publishing',
};

export const UNFINISHED = ['queued', 'running'] as const;
export const jobStatus = z.enum([...UNFINISHED, 'ready', 'refused', 'failed', 'cancelled']);

export function isUnfinished(status: JobStatus): boolean {
  return UNFINISHED.some((unfinished) => unfinished === status);
}

/** A refusal of the input, or with the cause `fault` a failure on our side. */
export const jobProblem = z.object({ cause: z.string(), message: z.string(), advice: z.string() });

export const stageProgress = z.object({
  name: stageName,
  /** `waiting`: its turn has come, and no worker has it. `stopped`: the job ended in it. */
  state: z.enum(['ahead', 'waiting', 'running', 'done', 'stopped']),
  fraction: z.number(),
  seconds: z.number(),
});

export const jobProgress = z.object({
  id: z.string(),
  name: z.string(),
  quality,
  status: jobStatus,
  stages: z.array(stageProgress),
  /** Of the whole job, by the time that its stages take. */
  fraction: z.number(),
  secondsLeft: z.number(),
  notes: z.array(z.string()),
  problem: jobProblem.nullable(),
});

export type StageName = z.infer<typeof stageName>;
export type JobStatus = z.infer<typeof jobStatus>;
export type JobProblem = z.infer<typeof jobProblem>;
export type StageProgress = z.infer<typeof stageProgress>;
export type JobProgress = z.infer<typeof jobProgress>;
