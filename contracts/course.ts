/** A time trial's course, in arena space. The run starts at the first spawn. */
import { z } from 'zod';

export const MOST_STOPS = 30;
export const MOST_PADS = 20;

const metres = z.number().min(-1000).max(1000);
const gate = <const Kinds extends readonly string[]>(kinds: Kinds) =>
  z.object({ kind: z.enum(kinds), x: metres, z: metres });

export const arenaCourse = z.object({
  /** In order. A target that stands on a piece of furniture is that piece. */
  stops: z
    .array(gate(['checkpoint', 'target']))
    .min(1)
    .max(MOST_STOPS),
  pads: z.array(gate(['boost', 'hazard'])).max(MOST_PADS),
});

export type ArenaCourse = z.infer<typeof arenaCourse>;
