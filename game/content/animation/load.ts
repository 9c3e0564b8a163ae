/** Checks animation files and turns their keys into one track for each channel. */
import { z } from 'zod';
import { POSES, type PoseId, STRIKE_POSES } from '../../sim/poses.ts';
import {
  type Animation,
  BODY_SIDES,
  CHANNEL_WIDTHS,
  CHANNELS,
  type Channel,
  type Key,
  STRIKING_PARTS,
} from './pose.ts';

const channels = Object.fromEntries(
  CHANNELS.map((channel) => [channel, z.array(z.number()).length(CHANNEL_WIDTHS[channel])]),
) as Record<Channel, z.ZodArray<z.ZodNumber>>;

const stanceSchema = z.strictObject(channels);

/** A channel that a key leaves out moves straight through it. */
const keySchema = stanceSchema.partial().extend({
  at: z.number(),
  /** Supplies every channel that the key leaves out. */
  stance: z.string().optional(),
  /** Repeats the channels of the key before. */
  hold: z.literal(true).optional(),
});

const animationSchema = z.strictObject({
  limb: z.strictObject({ side: z.enum(BODY_SIDES), part: z.enum(STRIKING_PARTS) }).optional(),
  blendTicks: z.int().positive().default(5),
  travel: z.number().default(0),
  spinsToCamera: z.boolean().default(false),
  keys: z.array(keySchema).min(2),
});

const librarySchema = z.strictObject({
  stances: z.record(z.string(), stanceSchema),
  animations: z.record(z.enum(POSES), animationSchema),
});

type Library = z.infer<typeof librarySchema>;
type Targets = Partial<z.infer<typeof stanceSchema>>;

function fault(path: readonly PropertyKey[], problem: string): Error {
  return new Error(`Animation data at ${path.join('.')}: ${problem}`);
}

function compile(id: PoseId, { stances, animations }: Library): Animation {
  const { keys, limb, ...settings } = animations[id];
  const path = ['animations', id];
  const isStrike = STRIKE_POSES.some((strike) => strike === id);
  if (isStrike !== (limb !== undefined)) {
    throw fault([...path, 'limb'], 'strikes, and only strikes, name the limb that lands');
  }

  const filled: (Targets & { at: number })[] = [];
  for (const [index, { stance, hold, ...own }] of keys.entries()) {
    const before = filled.at(-1);
    if (before && own.at <= before.at) {
      throw fault([...path, 'keys', index, 'at'], `must come after ${before.at}`);
    }
    if (stance !== undefined && !Object.hasOwn(stances, stance)) {
      throw fault([...path, 'keys', index, 'stance'], `there is no stance "${stance}"`);
    }
    filled.push({ ...(stance && stances[stance]), ...(hold && before), ...own });
  }

  const end = isStrike ? 3 : 1;
  const trackOf = (channel: Channel): Key[] => {
    const track = filled.flatMap(({ at, [channel]: value }) => (value ? [{ at, value }] : []));
    if (track[0]?.at !== 0 || track.at(-1)?.at !== end) {
      throw fault([...path, 'keys'], `${channel} must start at 0 and end at ${end}`);
    }
    return track;
  };
  const tracks = Object.fromEntries(CHANNELS.map((channel) => [channel, trackOf(channel)]));
  return { tracks: tracks as Record<Channel, Key[]>, limb: limb ?? null, ...settings };
}

/** Throws an error that names the animation, key and field at fault. */
export function loadAnimations(files: unknown): Readonly<Record<PoseId, Animation>> {
  const parsed = librarySchema.safeParse(files);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw fault(issue?.path ?? [], issue?.message ?? parsed.error.message);
  }
  const entries = POSES.map((id) => [id, compile(id, parsed.data)]);
  return Object.fromEntries(entries);
}
