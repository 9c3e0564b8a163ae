/** Telling a process from a later one that was given the same id. */
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

/**
 * @param {number} pid
 * @returns {[state: string, started: string]}
 */
function stateOf(pid) {
  if (process.platform !== 'linux') {
    const { stdout } = spawnSync('ps', ['-o', 'stat=,lstart=', '-p', String(pid)], {
      encoding: 'utf8',
      env: { ...process.env, LC_ALL: 'C', TZ: 'UTC' },
    });
    const [state = '', ...started] = stdout.trim().split(/\s+/);
    return [state, started.join('-')];
  }
  try {
    // The fields after the program's name, which may itself hold spaces and brackets: proc(5).
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8')
      .replace(/^.*\) /s, '')
      .split(' ');
    const boot = readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').slice(0, 8);
    return [fields[0] ?? '', `${boot}-${fields[19]}`];
  } catch {
    return ['', ''];
  }
}

/**
 * The process's id and start time, or null if it has ended.
 * @param {number} pid
 */
export function identify(pid) {
  const [state, started] = stateOf(pid);
  return state === '' || state.startsWith('Z') ? null : `${pid}@${started}`;
}

/** @param {string} identity */
export function pidOf(identity) {
  return Number.parseInt(identity, 10);
}

/** @param {string} identity */
export function isAlive(identity) {
  return identify(pidOf(identity)) === identity;
}
