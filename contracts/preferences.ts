/** What a player last chose in the game's menus, as their browser keeps it. */
import { z } from 'zod';

export const PREFERENCES_VERSION = 1;

export const MODES = ['arcade', 'cpu', 'friend', 'practice', 'trial'] as const;
export const ROUNDS_TO_WIN = [1, 2, 3] as const;
/** Null for rounds without a time limit. */
export const ROUND_SECONDS = [30, 60, 99, null] as const;
/** Ticks. */
export const INPUT_DELAYS = [0, 1, 2, 3, 4, 6] as const;

export const SHADOW_LEVELS = ['off', 'blobs', 'low', 'medium', 'high'] as const;

export const DEBUG_LAYERS = [
  'hitRanges',
  'fightLine',
  'stage',
  'boundingVolumes',
  'octree',
  'occluders',
  'cameraPath',
  'cullingCounts',
  'userTiming',
] as const;

const volume = z.int().min(0).max(100);

/** How the game looks and sounds. None of them reaches the sim. */
export const settings = z.object({
  shadows: z.enum(SHADOW_LEVELS),
  /** The most, as a share of the screen's width and height. Slow frames lower it further. */
  resolutionScale: z.number().min(0.25).max(1),
  /** Otherwise a frame is drawn as soon as there is something new to show. */
  syncToDisplay: z.boolean(),
  /** Frames a second. Null for no cap. */
  frameCap: z.int().min(10).max(360).nullable(),
  /** Metres. */
  cullingDistance: z.number().min(3).max(1000),
  /** The most. Slow frames lower it further. */
  splatBudget: z.int().min(30_000).max(10_000_000),
  sound: z.enum(['all', 'effects', 'off']),
  effectsVolume: volume,
  musicVolume: volume,
  /** No shake, flyover, cutscenes or moving menus. Null follows the computer's own setting. */
  reducedMotion: z.boolean().nullable(),
  shake: z.boolean(),
  cutscenes: z.boolean(),
  damageNumbers: z.boolean(),
});

export const FIRST_SETTINGS: Settings = {
  shadows: 'medium',
  resolutionScale: 1,
  syncToDisplay: true,
  frameCap: null,
  cullingDistance: 200,
  splatBudget: 1_500_000,
  sound: 'all',
  effectsVolume: 100,
  musicVolume: 100,
  reducedMotion: null,
  shake: true,
  cutscenes: true,
  damageNumbers: true,
};

export const SETTING_NAMES = settings.keyof().options;

const forgivingSettings = Object.fromEntries(
  SETTING_NAMES.map((name) => [
    name,
    (settings.shape[name] as z.ZodType).catch(FIRST_SETTINGS[name]),
  ]),
) as { [Name in keyof Settings]: z.ZodCatch<(typeof settings.shape)[Name]> };

/**
 * A damaged field falls back to its default alone, so the others survive. Fighters, levels and
 * arenas come and go: the game checks those names, and an empty one asks for its first.
 */
export const preferences = z.object({
  version: z.literal(PREFERENCES_VERSION),
  mode: z.enum(MODES).catch('cpu'),
  fighters: z.tuple([z.string(), z.string()]).catch(['', '']),
  /** The ids of the custom fighters that those wear, or empty. */
  skins: z.tuple([z.string(), z.string()]).catch(['', '']),
  level: z.string().catch(''),
  arena: z.string().catch(''),
  roundsToWin: z.literal(ROUNDS_TO_WIN).catch(2),
  roundSeconds: z.literal(ROUND_SECONDS).catch(60),
  ...forgivingSettings,
  /** For online play. An empty name asks for a guest's, and a side of null for either. */
  name: z.string().catch(''),
  side: z.literal([0, 1]).nullable().catch(null),
  hidesAddress: z.boolean().catch(false),
  inputDelay: z.literal(INPUT_DELAYS).catch(3),
  /** The quickest climb of the arcade ladder with each fighter, in ticks. */
  records: z.record(z.string(), z.int().positive()).catch({}),
  offersTutorial: z.boolean().catch(true),
  /** The ids of the tutorial's steps that have been done. */
  stepsLearnt: z.array(z.string()).catch([]),
});

export type Mode = (typeof MODES)[number];
export type StoredPreferences = z.infer<typeof preferences>;
export type Settings = z.infer<typeof settings>;
export type ShadowLevel = Settings['shadows'];
export type DebugLayer = (typeof DEBUG_LAYERS)[number];
