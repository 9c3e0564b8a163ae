/** The shape of a fighter's JSON file. docs/frame-data.md explains each field. */
import { z } from 'zod';
import { ONE, TWO } from '#game/sim/input.ts';
import { CLOSEST_DISTANCE } from '#game/sim/line.ts';
import { FALLS, LEVELS, TRACKING, totalFrames } from '#game/sim/moves.ts';
import { STRIKE_POSES, type StrikePose, THROW_STYLES } from '#game/sim/poses.ts';
import { NOTATION_HINT, parseCommand } from './notation.ts';

export const FRAME_DATA_VERSION = 1;

/** A move's index is packed into a byte. */
const MOST_MOVES = 200;

const name = z
  .string()
  .normalize()
  .trim()
  .min(1)
  .regex(/^\P{Cc}*$/u, 'expected one line of text, without control characters');
const frames = z.int().min(1).max(120);
const advantage = z.int().min(-60).max(30);
const span = z.tuple([frames, frames]);
const speed = z.int().min(5).max(60);

const hitResult = z.union([advantage, z.enum(FALLS)], {
  error: 'expected a frame advantage from -60 to 30, "launch", "knockdown" or "knockback"',
});

const command = z.string().transform((text, context) => {
  const parsed = parseCommand(text);
  if (parsed) return parsed;
  context.addIssue({
    code: 'custom',
    message: `"${text}" is no command: expected ${NOTATION_HINT}`,
  });
  return z.NEVER;
});

const BREAKS = { '1': ONE, '2': TWO, '1+2': ONE | TWO } as const;

const TELLS: Partial<Record<StrikePose, number>> = {
  grabLeft: ONE,
  grabRight: TWO,
  grabBoth: ONE | TWO,
};

const grapple = z
  .strictObject({ style: z.enum(THROW_STYLES), break: z.enum(['1', '2', '1+2']) })
  .transform((it) => ({ style: it.style, breakWith: BREAKS[it.break] }));

const move = z
  .strictObject({
    name,
    after: name.optional(),
    delay: z.int().min(0).max(30).optional(),
    blockableOnHit: z.boolean().default(false),
    input: command,
    pose: z.enum(STRIKE_POSES),
    level: z.enum(LEVELS),
    damage: z.int().min(1).max(100),
    startup: frames.min(6),
    active: frames,
    recovery: frames,
    onBlock: advantage.optional(),
    onHit: hitResult.optional(),
    onCounter: hitResult.optional(),
    onCroucher: hitResult.optional(),
    reach: z.int().min(CLOSEST_DISTANCE).max(2000),
    advance: z.int().min(0).max(1000).default(0),
    pushback: z.int().min(0).max(1000),
    tracks: z.enum(TRACKING).default('none'),
    ducks: span.optional(),
    hops: span.optional(),
    armour: span.optional(),
    hitsGrounded: z.boolean().default(false),
    extends: z.boolean().default(false),
    rage: z.boolean().default(false),
    throw: grapple.optional(),
  })
  .superRefine((it, context) => {
    const refuse = (field: string, message: string): void =>
      context.addIssue({ code: 'custom', path: [field], message });
    const isThrow = it.level === 'throw';
    if (isThrow !== (it.throw !== undefined)) {
      refuse('throw', 'moves of the level "throw", and only those, name a style and a break');
    }
    if (isThrow && it.hitsGrounded) refuse('hitsGrounded', 'a throw cannot pick a fighter up');
    if (it.throw && TELLS[it.pose] !== it.throw.breakWith) {
      refuse('pose', 'the grab tells the break: grabLeft for 1, grabRight for 2, grabBoth for 1+2');
    }
    if (it.blockableOnHit && it.after === undefined) {
      refuse('blockableOnHit', 'only a follow-up comes after a hit');
    }
    if (it.delay !== undefined && it.after === undefined) {
      refuse('delay', 'only a follow-up can be delayed');
    }
    for (const field of ['onBlock', 'onHit', 'onCounter', 'onCroucher'] as const) {
      const value = it[field];
      if (isThrow && value !== undefined) refuse(field, 'a throw has no frame advantage');
      if (!isThrow && value === undefined && (field === 'onBlock' || field === 'onHit'))
        refuse(field, 'it is missing');
      if (typeof value === 'number' && it.recovery + value < 1) {
        refuse(field, `${value} leaves no stun after a recovery of ${it.recovery} frames`);
      }
    }
    for (const field of ['ducks', 'hops', 'armour'] as const) {
      const [first, last] = it[field] ?? [1, 1];
      if (first > last || last > totalFrames(it)) {
        refuse(field, `expected a first and a last frame within the move's ${totalFrames(it)}`);
      }
    }
  });

export const frameData = z.strictObject({
  version: z.literal(FRAME_DATA_VERSION),
  id: z.string().regex(/^[a-z][a-z0-9-]*$/, 'expected lower-case letters, digits and hyphens'),
  name,
  style: name,
  health: z.int().min(1).max(1000),
  walkForward: speed,
  walkBack: speed,
  moves: z.array(move).min(1).max(MOST_MOVES),
});

export type MoveData = z.infer<typeof move>;
