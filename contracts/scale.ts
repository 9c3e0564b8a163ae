/** Correcting an arena's scale: its owner lays a tape on a picture, and gives the true length. */
import { z } from 'zod';

/** A room may be made at most this many times larger, or smaller, in one correction. */
export const LARGEST_RESCALE = 20;

/** In a revision's measuring folder, beside the pictures. It holds `measuringViews`. */
export const MEASURING_FILE = 'views.json';

/** A pinhole picture of the room, with a coarse grid of what lies how deep. */
export const measuringView = z.object({
  picture: z.string(),
  /** Degrees across and up the picture. */
  fieldOfView: z.tuple([z.number(), z.number()]),
  /** Rows from the top. Millimetres along the lens's axis, or 0 where nothing solid shows. */
  depths: z.array(z.array(z.int().nonnegative())),
});

export const measuringViews = z.object({ views: z.array(measuringView) });

const OUT_OF_RANGE = `One correction changes the size at most ${LARGEST_RESCALE}-fold. Check the length.`;

export const scaleCorrection = z.object({
  /** The one that was measured. */
  revision: z.coerce.number().int().positive(),
  /** The true length over the measured one. */
  factor: z.coerce
    .number('Give the true length.')
    .min(1 / LARGEST_RESCALE, OUT_OF_RANGE)
    .max(LARGEST_RESCALE, OUT_OF_RANGE),
});

export type MeasuringView = z.infer<typeof measuringView>;
