/** Checks animation files and turns their keys into one track for each channel. */
import { z } from 'zod';
import { POSES, type PoseId, STRIKE_POSES } from '../../sim/poses.ts';
import { gripSchema, spanSchema } from './grips.ts';
import {
  type Animation,
  type Animations,
  BODY_SIDES,
  CHANNEL_WIDTHS,
  CHANNELS,
  type Channel,
  type Key,
  PACES,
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
  /** Added to the key's channels, or where it has none to the guard's, whoever's guard that is. */
  plus: stanceSchema.partial().optional(),
});

const animationSchema = z.strictObject({
  limb: z.strictObject({ side: z.enum(BODY_SIDES), part: z.enum(STRIKING_PARTS) }).optional(),
  blendTicks: z.int().positive().default(5),
  pace: z.enum(PACES).nullable().default(null),
  spinsToCamera: z.boolean().default(false),
  grips: z.array(gripSchema).default([]),
  carried: spanSchema.nullable().default(null),
  keys: z.array(keySchema).min(2),
});

const stancesSchema = z.record(z.string(), stanceSchema);
const animationsSchema = z.partialRecord(z.enum(POSES), animationSchema);

const librarySchema = z.strictObject({
  shared: z.strictObject({ stances: stancesSchema, animations: animationsSchema }),
  bases: z.record(
    z.string(),
    z.strictObject({
      /** These two add to the shared ones, or take their place. */
      stances: z.object({ guard: stanceSchema }).catchall(stanceSchema),
      animations: animationsSchema,
      strikes: animationsSchema,
    }),
  ),
});

type Path = readonly PropertyKey[];
type Stance = z.infer<typeof stanceSchema>;
type Stances = Record<string, Stance> & { guard: Stance };
type Written = z.infer<typeof animationSchema>;
type FilledKey = Partial<Stance> & { at: number };

function fault(path: Path, problem: string): Error {
  return new Error(`Animation data at ${path.join('.')}: ${problem}`);
}

function fillKeys(keys: Written['keys'], stances: Stances, path: Path): FilledKey[] {
  const filled: FilledKey[] = [];
  for (const [index, { stance, hold, plus, ...own }] of keys.entries()) {
    const before = filled.at(-1);
    if (before && own.at <= before.at) {
      throw fault([...path, index, 'at'], `must come after ${before.at}`);
    }
    if (stance !== undefined && !Object.hasOwn(stances, stance)) {
      throw fault([...path, index, 'stance'], `there is no stance "${stance}"`);
    }
    const key: FilledKey = { ...(stance && stances[stance]), ...(hold && before), ...own };
    for (const channel of CHANNELS) {
      const base = key[channel] ?? stances.guard[channel];
      const sum = plus?.[channel]?.map((offset, part) => offset + (base[part] ?? 0));
      if (sum) key[channel] = sum;
    }
    filled.push(key);
  }
  return filled;
}

function compile(id: string, written: Written, stances: Stances, path: Path): Animation {
  const { keys, limb, ...settings } = written;
  const isStrike = STRIKE_POSES.some((strike) => strike === id);
  if (isStrike !== (limb !== undefined)) {
    throw fault([...path, 'limb'], 'strikes, and only strikes, name the limb that lands');
  }
  const filled = fillKeys(keys, stances, [...path, 'keys']);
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

function compileAll(
  animations: z.infer<typeof animationsSchema>,
  stances: Stances,
  path: Path,
): [string, Animation][] {
  return Object.entries(animations).map(([id, written]) => [
    id,
    compile(id, written, stances, [...path, id]),
  ]);
}

/**
 * Every base has every pose: the shared animations from its own stances, and any fighter's strikes
 * as their owner plays them. Throws an error that names the animation, key and field at fault.
 */
export function loadAnimations(files: unknown): ReadonlyMap<string, Animations> {
  const parsed = librarySchema.safeParse(files);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw fault(issue?.path ?? [], issue?.message ?? parsed.error.message);
  }
  const { shared } = parsed.data;
  const bases = Object.entries(parsed.data.bases).map(([id, base]) => ({
    ...base,
    id,
    stances: { ...shared.stances, ...base.stances },
  }));
  const strikes = bases.flatMap((base) =>
    compileAll(base.strikes, base.stances, ['bases', base.id, 'strikes']),
  );
  return new Map(
    bases.map(({ id, stances, animations }) => {
      const all = Object.fromEntries([
        ...strikes,
        ...compileAll(shared.animations, stances, ['shared', 'animations']),
        ...compileAll(animations, stances, ['bases', id, 'animations']),
      ]);
      const missing = POSES.find((pose) => !all[pose]);
      if (missing) throw fault(['bases', id], `there is no animation for "${missing}"`);
      return [id, all as Record<PoseId, Animation>];
    }),
  );
}
