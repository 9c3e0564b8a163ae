/** The tutorial, as `game/content/tutorial.json` has it. docs/tutorial.md explains each field. */
import { z } from 'zod';

export const TUTORIAL_VERSION = 1;

/** x and z, in metres of the tutorial's arena. */
const place = z.tuple([z.number(), z.number()]);
const times = z.int().positive().default(1);

export const trigger = z.discriminatedUnion('on', [
  z.strictObject({ on: z.literal('checkpoint'), at: place }),
  z.strictObject({ on: z.literal('dodge'), times }),
  z.strictObject({
    on: z.literal('impact'),
    victim: z.enum(['player', 'dummy']),
    kinds: z.array(z.string()).min(1),
    /** Of the move that made it. */
    level: z.enum(['high', 'mid', 'low']).optional(),
    /** The move is at least so far into its string. */
    stringHits: z.int().positive().default(1),
    /** The victim has taken at least so many hits in the air. */
    juggleHits: z.int().nonnegative().default(0),
    byProp: z.boolean().default(false),
    times,
  }),
]);

export const tutorialStep = z.strictObject({
  /** Progress is remembered by it. */
  id: z.string().regex(/^[a-z][a-z0-9-]*$/),
  title: z.string().min(1),
  instruction: z.string().min(1),
  start: z.strictObject({ player: place, dummy: place }),
  /** What the dummy does, again and again, once it has come `within` so many metres. */
  dummy: z.strictObject({ script: z.string(), within: z.number().positive() }).optional(),
  demonstration: z.string(),
  trigger,
});

export const tutorial = z.strictObject({
  version: z.literal(TUTORIAL_VERSION),
  /** The id of a built-in arena. */
  arena: z.string(),
  fighters: z.tuple([z.string(), z.string()]),
  steps: z.tuple([tutorialStep], tutorialStep),
});

export type Trigger = z.infer<typeof trigger>;
export type TutorialStep = z.infer<typeof tutorialStep>;
export type Tutorial = z.infer<typeof tutorial>;
