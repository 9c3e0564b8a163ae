/**
 * Chromium with one page, and nothing of it recorded. Playwright has the page keep a copy of every
 * response, which would look like a leak.
 */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { launchOptions } from '../../browser/support/launch.ts';

const QUIET = ['--no-first-run', '--disable-background-networking', '--disable-component-update'];

export async function bareBrowser() {
  const profile = await mkdtemp(join(tmpdir(), 'splat-fighter-bench-'));
  const { executablePath, args = [] } = launchOptions;
  const own = [
    '--headless',
    '--no-sandbox',
    '--remote-debugging-pipe',
    `--user-data-dir=${profile}`,
  ];
  const offline = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1';
  const child = spawn(executablePath, [...own, ...QUIET, offline, ...args], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
    env: launchOptions.env,
  });
  const waiting = new Map();
  // The pipe ends each message with a zero byte.
  const lines = child.stdio[4].setEncoding('utf8').compose(async function* (chunks) {
    for await (const chunk of chunks) yield chunk.replaceAll('\0', '\n');
  });
  createInterface(lines).on('line', (line) => {
    const { id, result, error } = JSON.parse(line);
    if (error) waiting.get(id)?.reject(new Error(error.message));
    else waiting.get(id)?.resolve(result);
  });
  const sendTo = (sessionId) => (method, params) => {
    const id = waiting.size + 1;
    waiting.set(id, Promise.withResolvers());
    child.stdio[3].write(`${JSON.stringify({ id, sessionId, method, params })}\0`);
    return waiting.get(id).promise;
  };

  const inBrowser = sendTo(undefined);
  const { targetId } = await inBrowser('Target.createTarget', { url: 'about:blank' });
  const { sessionId } = await inBrowser('Target.attachToTarget', { targetId, flatten: true });
  const inPage = sendTo(sessionId);
  return {
    inBrowser,
    inPage,
    async evaluate(expression) {
      const asked = { expression, awaitPromise: true, returnByValue: true };
      const { result, exceptionDetails } = await inPage('Runtime.evaluate', asked);
      if (exceptionDetails) throw new Error(result.description);
      return result.value;
    },
    async [Symbol.asyncDispose]() {
      void inBrowser('Browser.close');
      await once(child, 'exit');
      await rm(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
