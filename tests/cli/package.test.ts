/** What npm installs, from the tarball and from a git URL. */
import { execFileSync } from 'node:child_process';
import { existsSync, globSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { projectFolder } from '#cli/launcher/folders.js';
import { PACKED_LOCK } from '#cli/launcher/workspace.js';

const scratch = mkdtempSync(join(tmpdir(), 'splat-fighter-package-'));
afterAll(() => rmSync(scratch, { recursive: true }));

/** Without what an outer `npm test` or git hook passes down. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|GIT_(DIR|INDEX|WORK))/.test(name)),
);
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

/** Offline and with an empty cache, so that any package it wanted would fail it. */
function install(name, source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  const cache = ['--offline', '--cache', join(scratch, 'cache')];
  run(folder, 'npm', 'install', '--prefix', folder, ...cache, source);
  return join(folder, 'node_modules/splat-fighter');
}

/** Of the working tree, committed or not. */
function repository() {
  const folder = join(scratch, 'repository.git');
  run(scratch, 'git', 'init', '--bare', folder);
  const settings = ['user.name=test', 'user.email=test@example.test', 'commit.gpgsign=false'];
  const git = ['--git-dir', folder, '--work-tree', '.', ...settings.flatMap((it) => ['-c', it])];
  run(projectFolder, 'git', ...git, 'add', '--all');
  run(projectFolder, 'git', ...git, 'commit', '--no-verify', '--message', 'All');
  return `git+file://${folder}`;
}

const filesIn = (folder) =>
  globSync('**', { cwd: folder, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
    .sort();

let packed = '';
let cloned = '';
beforeAll(() => {
  const tarball = run(projectFolder, 'npm', 'pack', '--silent', '--pack-destination', scratch);
  packed = install('packed', join(scratch, tarball.trim()));
  cloned = install('cloned', repository());
});

test('the lock that is packed is the lock of the checkout', () => {
  const [copy, lock] = [PACKED_LOCK, 'package-lock.json'].map((file) =>
    readFileSync(join(projectFolder, file)),
  );
  expect(copy.equals(lock), `Run: cp package-lock.json ${PACKED_LOCK}`).toBe(true);
});

test('both installs have the same files, and the command', () => {
  expect(filesIn(cloned)).toEqual(filesIn(packed));
  for (const folder of [packed, cloned]) {
    expect(run(scratch, join(folder, '../.bin/splat-fighter'), '--help')).toContain('arena INPUT');
  }
});

test('the package has its licences, and nothing that only a checkout uses', () => {
  const files = filesIn(packed);
  expect(files).toEqual(expect.arrayContaining(['LICENSE', 'CREDITS.md', PACKED_LOCK]));
  const forDevelopers = /(^|\/)(tests|tools|deploy|develop|generated|__pycache__)\/|\.(in|tgz)$/;
  expect(files.filter((file) => forDevelopers.test(file))).toEqual([]);
});

test('all that its code imports or installs from is in it', () => {
  const named = filesIn(packed)
    .filter((file) => /\.(tsx?|js)$/.test(file))
    .flatMap((file) => {
      const code = readFileSync(join(packed, file), 'utf8');
      const imports = [...code.matchAll(/(?:from|import) '([.#][^']+)'/g)].map(([, path]) =>
        path.startsWith('#') ? path.slice(1) : join(dirname(file), path),
      );
      const lists = code.matchAll(/'((?:toolchain|gpu-activities-py)\/[^']+)'/g);
      return [...imports, ...[...lists].map(([, path]) => path)];
    })
    .filter((path) => !path.startsWith('server/generated/'));
  expect(named).toContain('toolchain/services.yml');
  expect(named.filter((path) => !existsSync(join(packed, path)))).toEqual([]);
});
