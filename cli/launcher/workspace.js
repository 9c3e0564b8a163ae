/** The folder that the project runs from, with its npm packages. */
import { cpSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { cacheFolder, projectFolder } from './folders.js';
import { fingerprint, makeOnce } from './once.js';
import { run } from './programs.js';

/**
 * A copy of `package-lock.json`, which npm leaves out of a package. It is committed, because a script
 * that made it would have npm install every development package before it installs from a git URL.
 */
export const PACKED_LOCK = 'toolchain/packed-lock.json';

/** Node and Next.js refuse TypeScript under `node_modules`, so an installed package is copied. */
async function copyOutOfNodeModules() {
  const version = fingerprint(['.']);
  const folder = join(cacheFolder(), `app-${version}`);
  await makeOnce({ label: 'Unpacking Splat Fighter', folder, version }, async () => {
    rmSync(folder, { recursive: true, force: true });
    for (const name of readdirSync(projectFolder).filter((entry) => entry !== 'node_modules')) {
      cpSync(join(projectFolder, name), join(folder, name), { recursive: true });
    }
    cpSync(join(projectFolder, PACKED_LOCK), join(folder, 'package-lock.json'));
  });
  return folder;
}

/** The settings that an outer `npm run` passes down describe the outer npm and its project. */
function withoutOuterNpm() {
  const outer = /^npm_config_(local_prefix|global_prefix|prefix|global)$|^npm_(?!config_)/;
  const env = { ...process.env };
  for (const name of Object.keys(env)) if (outer.test(name)) delete env[name];
  return env;
}

/** Expects the project's Node first on PATH. */
export async function prepareWorkspace() {
  const isPacked = !existsSync(join(projectFolder, 'package-lock.json'));

  const cwd = isPacked ? await copyOutOfNodeModules() : projectFolder;
  const lock = isPacked ? PACKED_LOCK : 'package-lock.json';

  const packages = { folder: join(cwd, 'node_modules'), version: fingerprint([lock]) };
  await makeOnce({ label: 'Installing npm packages', ...packages }, () =>
    // No install script is needed: they download Prisma's schema engine, or check binaries.
    run('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'], {
      cwd,
      env: withoutOuterNpm(),
    }),
  );

  const client = {
    folder: join(cwd, 'server/generated'),
    version: fingerprint([lock, 'prisma/schema.prisma']),
  };
  await makeOnce({ label: 'Generating the database client', ...client }, () =>
    run(join(cwd, 'node_modules/.bin/prisma'), ['generate'], {
      cwd,
      // Generating never runs the schema engine, but downloads it unless some program is named.
      env: { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath },
    }),
  );
  return cwd;
}
