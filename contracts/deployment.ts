/** The environment variables that tell the site and the workers where everything is. */
import { z } from 'zod';

export const deployment = z.object({
  DATABASE_URL: z.string(),
  TEMPORAL_ADDRESS: z.string(),
  TEMPORAL_NAMESPACE: z.string().default('default'),
  SPLAT_FIGHTER_BLOBS: z.string(),
  SPLAT_FIGHTER_SETTINGS: z.string(),
});

export type Deployment = z.infer<typeof deployment>;
