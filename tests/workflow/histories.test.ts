import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundleWorkflowCode, DefaultLogger, Runtime, Worker } from '@temporalio/worker';
import { expect, test } from 'vitest';

const SAVED = join(import.meta.dirname, 'saved');
const logger = new DefaultLogger('ERROR');
Runtime.install({ logger });
const workflowBundle = await bundleWorkflowCode({
  workflowsPath: join(import.meta.dirname, '../../workflows/index.ts'),
  logger,
});

const read = (file) => readFileSync(join(SAVED, file), 'utf8');
const replay = (text) => Worker.runReplayHistory({ workflowBundle }, JSON.parse(text));

test.each(readdirSync(SAVED))('a job begun as in %s can carry on under this code', async (file) => {
  await expect(replay(read(file))).resolves.toBeUndefined();
});

test('a history with another order of stages cannot', async () => {
  const changed = read('make-arena-v1.json').replace('"solvePoses"', '"checkParallax"');
  await expect(replay(changed)).rejects.toThrow(/nondeterminism/i);
});
