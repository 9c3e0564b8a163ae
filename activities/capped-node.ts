/** Runs a Node script at low priority, in a process of its own whose memory is capped. */
import { spawn } from 'node:child_process';

/** Node reserves about 0.6 GB of this for itself, and touches little of that. */
export const MEMORY_CAP_BYTES = 3e9;

/**
 * Node's own limit covers its heap alone, and splats live outside it, in buffers and WebAssembly.
 * The kernel's limit on a process's data covers them all.
 */
const UNDER_CAP = 'ulimit -c 0 && ulimit -d "$0" && exec nice -n 10 "$@"';

const OUT_OF_MEMORY = /allocation failed|failed to allocate|out of memory|bad_alloc/i;
const KEPT_CHARACTERS = 16_384;

export class OutOfMemory extends Error {}

export function saysOutOfMemory(text: string): boolean {
  return OUT_OF_MEMORY.test(text);
}

/** Resolves to what the script printed. Settles only once the process is gone. */
export async function runCappedNode(
  words: string[],
  signal: AbortSignal,
  capBytes = MEMORY_CAP_BYTES,
): Promise<string> {
  signal.throwIfAborted();
  const kibibytes = String(Math.floor(capBytes / 1024));
  const child = spawn('/bin/sh', ['-c', UNDER_CAP, kibibytes, process.execPath, ...words], {
    // It reads what strangers send, so it gets none of the worker's secrets.
    env: { PATH: process.env.PATH, NODE_ENV: 'production' },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text: string) => {
      printed[name] = (printed[name] + text).slice(-KEPT_CHARACTERS);
    });
  }
  const kill = () => child.kill('SIGKILL');
  signal.addEventListener('abort', kill);
  const status = await new Promise<number | string | null>((resolve, reject) => {
    child.on('error', reject).on('close', (code, killedBy) => resolve(code ?? killedBy));
  }).finally(() => signal.removeEventListener('abort', kill));

  signal.throwIfAborted();
  if (status === 0) return printed.stdout;
  const Failure = saysOutOfMemory(printed.stderr) ? OutOfMemory : Error;
  throw new Failure(`The child process ended with ${status}: ${printed.stderr.trim()}`);
}
