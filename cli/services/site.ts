import { hash } from 'node:crypto';
import { readdirSync, rmSync, statSync } from 'node:fs';
import { isIPv6 } from 'node:net';
import { basename, join } from 'node:path';
import type { Deployment } from '#contracts/deployment.ts';
import { projectFolder } from '../launcher/folders.js';
import { fingerprint, makeOnce } from '../launcher/once.js';
import { run } from '../launcher/programs.js';
import { type DataFolder, secret } from './data-folder.ts';
import { LOOPBACK } from './ports.ts';
import { saysReady } from './service-log.ts';
import type { Supervisor } from './supervisor.ts';

const NEXT = join(projectFolder, 'node_modules/next/dist/bin/next');
const SERVER = join(projectFolder, 'server/web/main.ts');
const BUILDS = '.next/builds';
const KEPT_BUILDS = 4;
const HEALTH_MS = 60_000;
const SOURCES = [
  ...['app', 'components', 'contracts', 'game', 'server', 'prisma'],
  ...['instrumentation-client.ts', 'next.config.ts', 'package-lock.json'],
];

export interface SiteAddress {
  host: string;
  port: number;
  /** What links start with. */
  url: string;
}

/** The address at which this machine reaches the site. */
export function localUrl(host: string, port: number): string {
  const isEverywhere = host === '0.0.0.0' || host === '::';
  const name = isEverywhere ? LOOPBACK : host;
  return `http://${isIPv6(name) ? `[${name}]` : name}:${port}`;
}

function removeOldBuilds(): void {
  const builds = readdirSync(join(projectFolder, BUILDS), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
  for (const old of builds.slice(KEPT_BUILDS)) rmSync(old, { recursive: true, force: true });
}

/**
 * Web servers that have built the same source apart must agree on the ids of the build and of its
 * server actions. The key is no secret: no action closes over anything, and all arguments are checked.
 */
function buildVariables(build: string) {
  const version = basename(build);
  return {
    SPLAT_FIGHTER_BUILD: build,
    SPLAT_FIGHTER_BUILD_ID: version,
    NEXT_SERVER_ACTIONS_ENCRYPTION_KEY: hash('sha256', version, 'base64'),
  };
}

/** Each state of the source has its own build, so that a copy that is running keeps its files. */
export async function buildSite(): Promise<string> {
  const version = fingerprint(SOURCES);
  const build = `${BUILDS}/${version}`;
  const folder = join(projectFolder, build);
  await makeOnce({ label: 'Building the site', folder, version }, async () => {
    const env = { ...process.env, NODE_ENV: 'production', ...buildVariables(build) } as const;
    await run(process.execPath, [NEXT, 'build'], { cwd: projectFolder, env });
    removeOldBuilds();
  });
  return build;
}

/** With no `build`, runs the development server, which reloads on every edit. */
export function startSite(
  supervisor: Supervisor,
  site: { data: DataFolder; where: Deployment; address: SiteAddress; build: string | undefined },
): Promise<void> {
  const { host, port, url } = site.address;
  const isDev = site.build === undefined;
  return supervisor.start({
    name: 'site',
    program: process.execPath,
    args: [SERVER, '--host', host, '--port', String(port), ...(isDev ? ['--dev'] : [])],
    options: {
      cwd: projectFolder,
      env: {
        ...process.env,
        ...site.where,
        NODE_ENV: isDev ? 'development' : 'production',
        AUTH_SECRET: process.env.AUTH_SECRET || secret(site.data, 'sessions'),
        AUTH_URL: `${url}/api/auth`,
        ...(site.build ? buildVariables(site.build) : { SPLAT_FIGHTER_BUILD: undefined }),
        SPLAT_FIGHTER_HOST: host,
        SPLAT_FIGHTER_PUBLIC_URL: url,
      },
    },
    stopSignal: 'SIGTERM',
    // Its own word comes first: another program on the same port could answer the check.
    isReady: (log) =>
      saysReady(log) &&
      fetch(`${localUrl(host, port)}/api/health`, { signal: AbortSignal.timeout(HEALTH_MS) }).then(
        (response) => response.ok,
        () => false,
      ),
  });
}
