/** What a player last chose in the game's menus, as their browser keeps it. */
import { z } from 'zod';

export const PREFERENCES_VERSION = 1;

export const MODES = ['arcade', 'cpu', 'friend', 'practice'] as const;
export const ROUNDS_TO_WIN = [1, 2, 3] as const;
/** Null for rounds without a time limit. */
export const ROUND_SECONDS = [30, 60, 99, null] as const;
/** Ticks. */
export const INPUT_DELAYS = [0, 1, 2, 3, 4, 6] as const;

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
  sound: z.enum(['all', 'effects', 'off']).catch('all'),
  shake: z.boolean().catch(true),
  /** For online play. An empty name asks for a guest's, and a side of null for either. */
  name: z.string().catch(''),
  side: z.literal([0, 1]).nullable().catch(null),
  hidesAddress: z.boolean().catch(false),
  inputDelay: z.literal(INPUT_DELAYS).catch(3),
  /** The quickest climb of the arcade ladder with each fighter, in ticks. */
  records: z.record(z.string(), z.int().positive()).catch({}),
});

export type Mode = (typeof MODES)[number];
export type StoredPreferences = z.infer<typeof preferences>;
