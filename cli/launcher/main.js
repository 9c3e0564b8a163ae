#!/usr/bin/env node
/**
 * The `splat-fighter` command. This folder runs on any Node from 20, with no dependencies: it
 * installs the project's own Node and packages, then hands over to `cli/main.ts`.
 */
import { spawn } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { installEnvironment } from './conda.js';
import { explain, Problem } from './problem.js';
import { USAGE } from './usage.js';
import { prepareWorkspace } from './workspace.js';

/** @param {string[]} words */
async function launch(words) {
  if (process.platform === 'win32') {
    throw new Problem('On Windows, Splat Fighter runs inside WSL2. To get it: wsl --install');
  }
  const services = await installEnvironment(
    'Node, PostgreSQL and Temporal',
    'toolchain/services.yml',
  );
  Object.assign(process.env, {
    PATH: `${services}${delimiter}${process.env.PATH}`,
    NEXT_TELEMETRY_DISABLED: '1',
    CHECKPOINT_DISABLE: '1',
  });
  const workspace = await prepareWorkspace();

  // The IPC channel closes when this process dies, however it dies, which tells the child to stop.
  const child = spawn(join(services, 'node'), [join(workspace, 'cli/main.ts'), ...words], {
    stdio: ['inherit', 'inherit', 'inherit', 'ipc'],
  });
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])) {
    process.on(signal, () => child.kill(signal));
  }
  child.on('exit', (status) => process.exit(status ?? 1));
}

const words = process.argv.slice(2);
const asksForHelp = words[0] === 'help' || words.includes('--help') || words.includes('-h');
if (asksForHelp || words.length === 0) {
  console.log(USAGE);
} else {
  launch(words).catch((error) => {
    console.error(explain(error));
    process.exit(1);
  });
}
