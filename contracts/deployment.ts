/** The environment variables that tell the site and the workers where everything is. */
import { z } from 'zod';

/** Compose files and shells pass an unset variable on as an empty one. */
const optional = z
  .string()
  .transform((text) => text || undefined)
  .optional();

export const deployment = z.object({
  DATABASE_URL: z.string(),
  // These are the names that Temporal's own tools read.
  TEMPORAL_ADDRESS: z.string(),
  TEMPORAL_NAMESPACE: z.string().default('default'),
  TEMPORAL_API_KEY: optional,
  TEMPORAL_TLS: optional,
  TEMPORAL_TLS_SERVER_CA_CERT_PATH: optional,
  TEMPORAL_TLS_CLIENT_CERT_PATH: optional,
  TEMPORAL_TLS_CLIENT_KEY_PATH: optional,
  TEMPORAL_TLS_SERVER_NAME: optional,
  /** With a bucket, `SPLAT_FIGHTER_BLOBS` holds only this machine's scratch files. */
  S3_BUCKET: optional,
  S3_ENDPOINT: optional,
  AWS_REGION: optional,
  AWS_ACCESS_KEY_ID: optional,
  AWS_SECRET_ACCESS_KEY: optional,
  AWS_SESSION_TOKEN: optional,
  SPLAT_FIGHTER_BLOBS: z.string(),
  SPLAT_FIGHTER_SETTINGS: z.string(),
});

export type Deployment = z.infer<typeof deployment>;
