/** The real `splat-fighter` command, as a child process. */
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const LAUNCHER = join(import.meta.dirname, '../../cli/launcher/main.js');

export function launch(words: string[], data: { root: string }, env = {}) {
  const child = spawn(process.execPath, [LAUNCHER, ...words], {
    // Playwright forces colours, which would end up in the addresses that are read below.
    env: {
      ...process.env,
      FORCE_COLOR: undefined,
      PORT: '0',
      SPLAT_FIGHTER_DATA: data.root,
      ...env,
    },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      output += chunk;
    });
  }
  let stdout = '';
  child.stdout.on('data', (chunk) => {
    stdout += chunk;
  });
  let hasEnded = false;
  const ended = new Promise((resolve) => {
    child.on('close', (status) => {
      hasEnded = true;
      resolve({ status, output, lastLine: output.trim().split('\n').at(-1) });
    });
  });

  /** Waits until the command has printed a match, and returns it. */
  async function printed(pattern: RegExp) {
    while (!pattern.test(output)) {
      if (hasEnded) throw new Error(`It ended without printing ${pattern}:\n${output}`);
      await sleep(100);
    }
    return [...(output.match(pattern) ?? [])];
  }

  function stop() {
    child.kill('SIGINT');
    return ended;
  }

  return { child, ended, printed, stop, stdout: () => stdout };
}

export async function launchSite(data: { root: string }, words = [], env = {}) {
  const command = launch(['start', ...words], data, env);
  const [, url, rest] = await command.printed(/running at (\S+)(.*)Ctrl-C/s);
  return { ...command, url, setupUrl: rest?.match(/http\S+\/setup\/\w+/)?.[0] };
}
