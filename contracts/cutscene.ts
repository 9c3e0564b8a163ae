/** A cutscene: a queue of camera commands, each of which takes up where the one before left off. */
import { z } from 'zod';

export const EASINGS = ['linear', 'easeOut', 'easeInOut'] as const;

/**
 * Metres at fighter scale. In a cutscene about a fighter they are from that fighter's feet: the way
 * that they face, up, and towards the side that the fight camera is on.
 */
const point = z.tuple([z.number(), z.number(), z.number()]);
/** `subject` follows the fighter's chest. */
const target = z.union([point, z.literal('subject')]);
const ticks = z.int().positive();
const ease = z.enum(EASINGS).default('easeInOut');
/** Up a wide picture. */
const degrees = z.number().min(10).max(100);
/** The camera curves from where it is through all of these, at one speed but for the easing. */
const through = z.array(point).min(1);

export const cameraCommand = z.discriminatedUnion('do', [
  z.strictObject({
    do: z.literal('CutTo'),
    position: point,
    lookAt: target,
    degrees: degrees.optional(),
  }),
  /** It keeps facing the same way. */
  z.strictObject({ do: z.literal('MoveTo'), through, ticks, ease }),
  /** A list has a point to look at for each of `through`. */
  z.strictObject({
    do: z.literal('MoveToWithLookAt'),
    through,
    lookAt: z.union([target, z.array(point).min(1)]),
    ticks,
    ease,
  }),
  z.strictObject({ do: z.literal('LookAt'), lookAt: target, ticks, ease }),
  z.strictObject({ do: z.literal('Wait'), ticks }),
  z.strictObject({ do: z.literal('FOVChange'), degrees, ticks, ease }),
  z.strictObject({ do: z.literal('TransitionToPlayer'), ticks, ease }),
]);

export const cutscene = z.array(cameraCommand).min(1);

export type Easing = (typeof EASINGS)[number];
export type CameraCommand = z.infer<typeof cameraCommand>;
export type Cutscene = z.infer<typeof cutscene>;
