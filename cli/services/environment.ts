/** What the operator's environment variables say. */
import { type Deployment, deployment } from '#contracts/deployment.ts';
import { Problem } from '../launcher/problem.js';
import type { DataFolder } from './data-folder.ts';

/** The parts that `--only` runs, each with the stores that it must be given. */
const NEEDS = {
  site: ['DATABASE_URL', 'TEMPORAL_ADDRESS', 'S3_BUCKET', 'AUTH_SECRET'],
  worker: ['DATABASE_URL', 'TEMPORAL_ADDRESS', 'S3_BUCKET'],
  'gpu-worker': ['TEMPORAL_ADDRESS', 'S3_BUCKET'],
};
const SHORTEST_SECRET = 32;

export type Role = keyof typeof NEEDS;

export function roleOf(only: string | undefined): Role | undefined {
  if (only === undefined || Object.hasOwn(NEEDS, only)) return only as Role | undefined;
  throw new Problem(`--only is one of ${Object.keys(NEEDS).join(', ')}.`);
}

export function originOf(publicUrl: string | undefined): string | undefined {
  if (publicUrl === undefined) return undefined;
  const url = URL.parse(publicUrl);
  if (url === null || !/^https?:$/.test(url.protocol) || url.pathname !== '/') {
    throw new Problem(`--public-url must look like https://fight.example, not "${publicUrl}".`);
  }
  return url.origin;
}

export function checkEnvironment(role: Role | undefined, publicUrl: string | undefined): void {
  const missing = (role ? NEEDS[role] : []).filter((name) => !process.env[name]);
  if (role === 'site' && publicUrl === undefined) missing.push('--public-url');
  if (missing.length > 0) {
    throw new Problem(`--only ${role} still needs ${missing.join(', ')}. See docs/deployment.md.`);
  }
  const { AUTH_SECRET } = process.env;
  if (AUTH_SECRET && AUTH_SECRET.length < SHORTEST_SECRET) {
    throw new Problem(
      `AUTH_SECRET must have ${SHORTEST_SECRET} characters or more. To make one: openssl rand -hex 32`,
    );
  }
}

/** `DATABASE_URL` and `TEMPORAL_ADDRESS` are empty where they are not set. */
export function givenDeployment(data: DataFolder): Deployment {
  return deployment.parse({
    DATABASE_URL: '',
    TEMPORAL_ADDRESS: '',
    ...process.env,
    TEMPORAL_NAMESPACE: process.env.TEMPORAL_NAMESPACE || undefined,
    SPLAT_FIGHTER_BLOBS: data.blobs,
    SPLAT_FIGHTER_SETTINGS: data.settings,
  });
}
