import { existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../launcher/programs.js';
import { servicesProgram } from '../toolchain/services.ts';
import { type DataFolder, secret } from './data-folder.ts';
import { freePort, isListening, LOOPBACK } from './ports.ts';
import type { Supervisor } from './supervisor.ts';
import { type Runner, runnerFor } from './unprivileged.ts';

const USER = 'splat_fighter';

/** Made beside its place and then moved in, so that an interrupted start leaves no half of one. */
async function createCluster(cluster: string, password: string, runner: Runner): Promise<void> {
  const draft = `${cluster}.new`;
  rmSync(draft, { recursive: true, force: true });
  // The password travels in the environment: in the arguments, other users could read it.
  const script = 'printf %s "$PASSWORD" > "$1.password" && "$0" -D "$@" --pwfile "$1.password"';
  const flags = ['--username', USER, '--auth=scram-sha-256', '--encoding=UTF8', '--locale=C'];
  const { program, args, options } = runner('/bin/sh', [
    ...['-c', script, servicesProgram('initdb'), draft, ...flags],
  ]);
  try {
    await run(program, args, { ...options, env: { ...process.env, PASSWORD: password } });
  } finally {
    rmSync(`${draft}.password`, { force: true });
  }
  renameSync(draft, cluster);
}

/**
 * PostgreSQL trusts the process id in its lock file, which after a crash may be an unreaped zombie's
 * or another program's. A server that lives also listens on the port that the file names.
 */
async function removeStaleLock(cluster: string): Promise<void> {
  const lock = join(cluster, 'postmaster.pid');
  if (!existsSync(lock)) return;
  const [, , , port] = readFileSync(lock, 'utf8').split('\n');
  if (!port || !(await isListening(Number(port)))) rmSync(lock, { force: true });
}

/** Returns the database's URL. */
export async function startPostgres(supervisor: Supervisor, data: DataFolder): Promise<string> {
  const postgres = servicesProgram('postgres');
  const cluster = join(data.postgres, 'cluster');
  const password = secret(data, 'database');
  mkdirSync(data.postgres, { recursive: true, mode: 0o700 });
  const runner = await runnerFor(postgres, data.postgres);
  if (!existsSync(cluster)) await createCluster(cluster, password, runner);

  const port = await freePort();
  await supervisor.start({
    name: 'postgres',
    ...runner(postgres, ['-D', cluster, '-h', LOOPBACK, '-p', String(port), '-k', '']),
    stopSignal: 'SIGINT',
    isStore: true,
    prepare: () => removeStaleLock(cluster),
    isReady: (log) => log.includes('ready to accept connections'),
  });
  return `postgresql://${USER}:${password}@${LOOPBACK}:${port}/postgres`;
}
