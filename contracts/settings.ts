/** `settings.json` in the data folder. The file and each of its fields may be left out. */

import { z } from 'zod';
import { mailSettings, oauthSettings, rateSettings, trustedProxies } from './account-settings.ts';
import { onlineSettings } from './online-settings.ts';

export const SETTINGS_VERSION = 1;

export const QUALITIES = ['draft', 'standard', 'high'] as const;
export const quality = z.enum(QUALITIES);

/** How much work goes into an arena. */
export const effort = z.strictObject({
  /** A ceiling: how far the camera moves sets the count. */
  maxFrames: z.int().min(10),
  /** Pixels on the long side of the frames that poses are solved from. */
  frameSide: z.int().min(160),
  /** Pixels on the long side of the frames that are trained on. */
  trainingSide: z.int().min(64),
  splatCap: z.int().min(1000),
  trainingCpuSeconds: z.number().positive(),
});

function effortWith(defaults: Effort) {
  return effort
    .partial()
    .transform((given): Effort => ({ ...defaults, ...given }))
    .prefault({});
}

/** Past one of these, the answer is a quick refusal that names it. */
export const limits = z.strictObject({
  videoBytes: z.int().positive().default(4e9),
  videoSeconds: z.number().positive().default(600),
  photos: z.int().positive().default(500),
  fighterPhotos: z.int().positive().default(8),
  photoBytes: z.int().positive().default(60e6),
  photoPixels: z.int().positive().default(200e6),
  /** Of a splat file, also after unpacking. */
  splatBytes: z.int().positive().default(2e9),
  splats: z.int().positive().default(10e6),
  /** Of a fighter's GLB. */
  modelBytes: z.int().positive().default(200e6),
  modelTriangles: z.int().positive().default(2e6),
  /** These three are for each account, unless an admin gives it others. */
  unfinishedJobs: z.int().positive().default(3),
  uploadsPerDay: z.int().positive().default(20),
  accountBytes: z.int().positive().default(20e9),
});

export const hunyuanServer = z.strictObject({
  url: z.url({ protocol: /^https?$/, error: 'That is no address such as http://127.0.0.1:8081.' }),
  /** It was started with `--enable_tex`. Otherwise its mesh is painted from the photos here. */
  paints: z.boolean().default(false),
  /** It reports a job that has crashed as running, so one that takes longer has failed. */
  deadlineSeconds: z.number().positive().max(6000).default(1800),
});

/** A kind of thing: "chair", not "this chair". */
export const concept = z
  .string()
  .trim()
  .toLowerCase()
  .regex(
    /^\p{L}[\p{L}\p{M} '-]{0,29}$/u,
    'A thing to look for is a word or two, such as "guitar".',
  );

const CONCEPTS = [
  ...['chair', 'stool', 'bench', 'table', 'desk', 'shelf', 'cabinet', 'sofa', 'bed', 'lamp'],
  ...['plant', 'guitar', 'suitcase', 'trunk', 'box', 'bin', 'pouf', 'backpack'],
];

export const settings = z.strictObject({
  version: z.literal(SETTINGS_VERSION).default(SETTINGS_VERSION),
  /** Without it: `high` where the worker trains on a GPU, else `standard`. */
  defaultQuality: quality.optional(),
  limits: limits.prefault({}),
  /** How long an upload and its frames are kept after their job has ended. */
  sourceDays: z.number().nonnegative().default(7),
  rates: rateSettings.prefault({}),
  /** Their `X-Forwarded-For` is believed. */
  trustedProxies,
  oauth: oauthSettings.prefault({}),
  mail: mailSettings.optional(),
  online: onlineSettings.prefault({}),
  /** Makes fighters' meshes, in place of the CPU. docs/photo-fighters.md has its licence's limits. */
  hunyuanServer: hunyuanServer.optional(),
  /** Whether the multi-view model is used, once `gpu --hunyuan` has installed it. */
  hunyuanOnGpu: z.boolean().default(true),
  /** What is looked for as props. With none, no model is run. */
  concepts: z.array(concept).max(40).default(CONCEPTS),
  qualities: z
    .strictObject({
      draft: effortWith({
        maxFrames: 200,
        frameSide: 960,
        trainingSide: 480,
        splatCap: 100_000,
        trainingCpuSeconds: 120,
      }),
      standard: effortWith({
        maxFrames: 400,
        frameSide: 960,
        trainingSide: 960,
        splatCap: 400_000,
        trainingCpuSeconds: 720,
      }),
      high: effortWith({
        maxFrames: 500,
        frameSide: 1600,
        trainingSide: 1600,
        splatCap: 1_500_000,
        trainingCpuSeconds: 5400,
      }),
    })
    .prefault({}),
});

export type Quality = z.infer<typeof quality>;
export type Effort = z.infer<typeof effort>;
export type Limits = z.infer<typeof limits>;
export type Settings = z.infer<typeof settings>;
