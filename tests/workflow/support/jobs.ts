/** Following jobs that real workers run. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { historyToJSON } from '@temporalio/common/proto-utils';
import { vi } from 'vitest';
import { pidOf } from '#cli/launcher/identity.js';
import { isUnfinished } from '#contracts/job.ts';
import { readProgress } from '#server/jobs/progress.ts';

export const PATIENCE = 600_000;

export const stageOf = (job, stage) => job.stages.find(({ name }) => name === stage);

export function watching({ backend, data }) {
  return {
    /** The job's progress once it meets the condition, or has ended. */
    until(id, condition = () => false) {
      const check = async () => {
        const job = await readProgress(backend, id);
        return (condition(job) || !isUnfinished(job.status)) && job;
      };
      return vi.waitUntil(check, { timeout: PATIENCE, interval: 300 });
    },

    /** With SPLAT_FIGHTER_SAVE_HISTORIES set, for `histories.test.ts`. None is ever replaced. */
    async saveHistory(id, name) {
      const file = join(import.meta.dirname, '../saved', name);
      if (!process.env.SPLAT_FIGHTER_SAVE_HISTORIES || existsSync(file)) return;
      const history = historyToJSON(await backend.temporal.workflow.getHandle(id).fetchHistory());
      const anonymous = (key, value) =>
        /^(identity|workerVersion|binaryChecksum)$/.test(key) ? undefined : value;
      writeFileSync(
        file,
        `${JSON.stringify(JSON.parse(history), anonymous).replaceAll(hostname(), 'host')}\n`,
      );
    },

    /** Its supervisor starts it again. */
    kill(service) {
      const services = JSON.parse(readFileSync(data.processes, 'utf8'));
      process.kill(pidOf(services.find(({ name }) => name === service).identity), 'SIGKILL');
    },
  };
}
