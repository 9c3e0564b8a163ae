/** The signatures of the workflow that makes a fighter, and of its TypeScript activities. */
import { z } from 'zod';
import { fighterManifest } from './fighter.ts';
import { type LikenessOutput, namedFile } from './reconstruction.ts';
import { type hunyuanServer, limits } from './settings.ts';

export const FIGHTER_WORKFLOW = 'makeFighter';
export const FIGHTER_WORKFLOW_VERSION = 1;

/** Hunyuan3D's server takes on all that it is sent at once, so a worker sends one job at a time. */
export const GENERATION_QUEUE = 'generations';

export const fighterOrder = z.object({
  version: z.literal(FIGHTER_WORKFLOW_VERSION),
  jobId: z.string(),
  folder: z.string(),
  /** A folder or a tar archive, of photos or of one GLB. */
  source: z.string(),
  limits,
  /** The mesh back ends that are on offer, besides the CPU's. */
  hasServer: z.boolean(),
  hasMultiView: z.boolean(),
});

export const generateInput = z.object({ cutout: z.string(), into: z.string() });
export const decompressInput = z.object({ model: namedFile, into: z.string() });
export const validateInput = z.object({ model: z.string() });
export const validateOutput = fighterManifest.pick({ bytes: true, triangles: true });
export const enlistInput = z.object({
  jobId: z.string(),
  files: z.string(),
  manifest: fighterManifest,
  into: z.string(),
});

/** The server's answers. 2.1's has more states, none of which is an end. */
export const generationTicket = z.object({ uid: z.string().regex(/^[\w-]+$/) });
export const generationStatus = z.object({
  status: z.string(),
  model_base64: z.string().nullish(),
  message: z.string().nullish(),
});

export type FighterOrder = z.infer<typeof fighterOrder>;
export type HunyuanServer = z.infer<typeof hunyuanServer>;
export type GenerateInput = z.infer<typeof generateInput>;
export type DecompressInput = z.infer<typeof decompressInput>;
export type ValidateOutput = z.infer<typeof validateOutput>;
export type EnlistInput = z.infer<typeof enlistInput>;

export interface FighterActivities {
  discardUpload(input: { jobId: string }): Promise<void>;
  decompressModel(input: DecompressInput): Promise<{ model: string }>;
  validateFighter(input: z.infer<typeof validateInput>): Promise<ValidateOutput>;
  enlistFighter(input: EnlistInput): Promise<{ fighter: string }>;
}

export interface GenerationActivities {
  generateLikeness(input: GenerateInput): Promise<LikenessOutput>;
}
