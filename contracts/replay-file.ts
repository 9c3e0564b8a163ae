/** The head of a replay file: all of it but the inputs and the track. docs/replays.md has the layout. */
import { z } from 'zod';
import { type Skin, skin } from './fighter.ts';
import { MOST_REPLAY_TICKS, replayFacts } from './replay.ts';

export const REPLAY_FILE_VERSION = 2;
export const REPLAY_ENDING = '.replay';
export const LARGEST_REPLAY_BYTES = 8_000_000;
export const LARGEST_SHARED_REPLAY_BYTES = 1_000_000;
export const MOST_SHARED_REPLAYS = 100;
export const SHARING_ENDPOINT = '/api/replays';

const id = z.string().regex(/^\w{1,48}$/);
const words = z.string().max(120);
const tick = z.int().min(0).max(MOST_REPLAY_TICKS);
const side = z.literal([0, 1]);

/** Who fought, and where. It holds ids and no address, so a file cannot send a browser anywhere. */
export const billing = z.object({
  /** Milliseconds since 1970. */
  playedAt: z.int().min(0).max(8e15),
  players: z.tuple([words, words]),
  skins: z.tuple([id.nullable(), id.nullable()]),
  /** Null once a shared replay has been parted from it. A built-in arena has no revision. */
  arena: z.object({ id, name: words, revision: z.int().positive().max(1e9).nullable() }).nullable(),
});

/** A strike was blocked, and the defender could have punished it, from `tick` on, but did not. */
export const missedPunish = z.object({
  tick,
  side,
  blocked: words,
  answer: words,
  command: words,
});

export const replayHead = replayFacts.extend({
  billing,
  missedPunishes: z.array(missedPunish).max(10_000),
  /** The names that the track's numbers stand for. */
  names: z.array(z.string().max(60)).max(1000),
});

export type Billing = z.infer<typeof billing>;
export type MissedPunish = z.infer<typeof missedPunish>;
export type ReplayHead = z.infer<typeof replayHead>;

/** What one viewer may see of a replay's room and fighters. */
export interface Scenery {
  /** Null for a bare stage. */
  readonly arena: { readonly name: string; readonly url: string } | null;
  readonly skins: readonly [Skin | null, Skin | null];
}

export const sharedReplay = z.object({
  id: z.string(),
  title: z.string(),
  by: z.string(),
  canManage: z.boolean(),
  scenery: z.object({
    arena: z.object({ name: z.string(), url: z.string() }).nullable(),
    skins: z.tuple([skin.nullable(), skin.nullable()]),
  }),
});

export type SharedReplay = z.infer<typeof sharedReplay>;
