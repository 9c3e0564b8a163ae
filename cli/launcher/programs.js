/** Finding and running other programs. */
import { spawn } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { Problem } from './problem.js';

const KEPT_OUTPUT = 6000;

/** @param {string} path */
export function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * The first of `names` that is on PATH.
 * @param {...string} names
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isProgram);
}

/**
 * Sends `signal` to a process group as soon as this process ends, even by `kill -9`: the shell
 * waits on a pipe that closes then. Call the result once the group has ended by itself.
 * @param {number} group
 * @param {NodeJS.Signals} signal
 */
export function tether(group, signal) {
  const script = `read -r _ || kill -s ${signal.slice('SIG'.length)} -- -${group}`;
  const shell = spawn('/bin/sh', ['-c', script], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  shell.stdin.on('error', () => {});
  return () => shell.stdin.end('\n');
}

/**
 * Runs a program to its end and returns the end of its output, which is shown only if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} options
 * @returns {Promise<string>}
 */
export function run(program, args, options = {}) {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, {
      stdio: ['ignore', 'pipe', 'pipe'],
      detached: true,
      ...options,
    });
    const release = child.pid === undefined ? undefined : tether(child.pid, 'SIGTERM');
    let output = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream?.on('data', (chunk) => {
        output = (output + chunk).slice(-KEPT_OUTPUT);
      });
    }
    child.on('error', (error) => reject(new Problem(`Cannot run ${program}: ${error.message}`)));
    child.on('close', (status, signal) => {
      release?.();
      if (status === 0) return resolve(output.trim());
      const command = [basename(program), ...args.slice(0, 2)].join(' ');
      reject(new Problem(`${output}\n\`${command}\` failed (${signal ?? `status ${status}`}).`));
    });
  });
}
