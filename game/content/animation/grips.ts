/** Where a fighter's hands and feet meet the other's body, in a throw. */
import { z } from 'zod';

export const GRIPPING_LIMBS = ['leftHand', 'rightHand', 'leftFoot', 'rightFoot'] as const;

/** Places on a body. Left and right are that body's own. */
export const HOLDS = [
  'chin',
  'throat',
  'nape',
  'chest',
  'belly',
  'upperBack',
  'lowerBack',
  'leftEar',
  'rightEar',
  'leftCollar',
  'rightCollar',
  'leftWaist',
  'rightWaist',
  'leftArm',
  'rightArm',
  'leftForearm',
  'rightForearm',
  'leftThigh',
  'rightThigh',
  'leftLap',
  'rightLap',
] as const;

export type Hold = (typeof HOLDS)[number];

/** In units of phase: in full from `from` to `to`, and fading over `ease` before and after. */
export const spanSchema = z.strictObject({
  from: z.number(),
  to: z.number(),
  ease: z.number().positive().default(0.06),
});

export const gripSchema = spanSchema
  .extend({ limb: z.enum(GRIPPING_LIMBS), on: z.enum(HOLDS) })
  .refine(({ from, to }) => from <= to, { path: ['to'], error: 'must not come before "from"' });

export type Span = z.infer<typeof spanSchema>;
export type Grip = z.infer<typeof gripSchema>;
