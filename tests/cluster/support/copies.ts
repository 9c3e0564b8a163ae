/** What a running `splat-fighter start` leaves in its data folder. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LESS_SMALL, newDataFolder, SMALL } from '../../support/data.ts';

/** An import is thinned to the highest quality's cap. */
export const newSmallDataFolder = (settings = {}) =>
  newDataFolder({
    qualities: { draft: SMALL, standard: LESS_SMALL, high: { splatCap: 30_000 } },
    ...settings,
  });

export const servicesOf = (data) => JSON.parse(readFileSync(data.processes, 'utf8'));

/** Each time that a worker has really begun to make a stage's folder. */
export function stagesBegun(data, workers = ['reconstruction-worker', 'workflow-worker']) {
  return workers
    .map((name) => join(data.logs, `${name}.log`))
    .filter((file) => existsSync(file))
    .flatMap((file) => readFileSync(file, 'utf8').match(/\{.*"msg": ?"making".*\}$/gm) ?? [])
    .map((line) => JSON.parse(line))
    .map(({ key, time }) => ({ key, at: Date.parse(time) }));
}
