/** PostgreSQL refuses to run as root, so root runs it as `nobody`. */
import type { SpawnOptions } from 'node:child_process';
import { Problem } from '../launcher/problem.js';
import { run } from '../launcher/programs.js';

interface Invocation {
  program: string;
  args: string[];
  options: SpawnOptions;
}

export type Runner = (program: string, args: string[]) => Invocation;

/**
 * `nobody` cannot enter a folder such as root's home. On Linux it can be given the one capability
 * that lets it through, which is better than opening root's folders to everyone.
 */
function withCapability(uid: number, gid: number, capability: string): Runner {
  const flags = [
    ...[`--reuid=${uid}`, `--regid=${gid}`, '--clear-groups'],
    ...[`--inh-caps=+${capability}`, `--ambient-caps=+${capability}`],
    // Otherwise access(2), with which PostgreSQL finds its own programs, ignores the capability.
    '--securebits=+no_setuid_fixup',
  ];
  return (program, args) => ({
    program: 'setpriv',
    args: [...flags, program, ...args],
    options: { cwd: '/' },
  });
}

/** Hands `folder` to the user who will run `program`, and returns how to run as that user. */
export async function runnerFor(program: string, folder: string): Promise<Runner> {
  if (process.getuid?.() !== 0) return (program, args) => ({ program, args, options: {} });

  const uid = Number(await run('id', ['-u', 'nobody']));
  const gid = Number(await run('id', ['-g', 'nobody']));
  await run('chown', ['-R', `${uid}:${gid}`, folder]);
  const runners: Runner[] = [
    (program, args) => ({ program, args, options: { uid, gid, cwd: '/' } }),
    withCapability(uid, gid, 'dac_read_search'),
    // Containers are usually given only this wider one.
    withCapability(uid, gid, 'dac_override'),
  ];
  for (const runner of runners) {
    const probe = runner('/bin/sh', ['-c', '"$0" --version && cd "$1"', program, folder]);
    const works = await run(probe.program, probe.args, probe.options).then(Boolean, () => false);
    if (works) return runner;
  }
  throw new Problem(
    `PostgreSQL will not run as root, and the user nobody cannot reach ${program} and ${folder}. ` +
      'Start as an ordinary user, or set SPLAT_FIGHTER_CACHE and SPLAT_FIGHTER_DATA to folders ' +
      'outside your home.',
  );
}
