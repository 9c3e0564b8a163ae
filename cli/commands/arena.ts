import { parse, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { JobProblem } from '#contracts/job.ts';
import { QUALITIES, quality as qualityName } from '#contracts/settings.ts';
import { arenaName, LONGEST_ARENA_NAME } from '#contracts/upload.ts';
import { newId } from '#server/ids.ts';
import { submitJob } from '#server/jobs/lifecycle.ts';
import { countUnfinished } from '#server/jobs/records.ts';
import { parseOrReject } from '#server/rejection.ts';
import { readSettings } from '#server/settings.ts';
import { followJob } from '../arena/follow.ts';
import { clearOutput, exportArena, readReport, writeReport } from '../arena/report.ts';
import { withServices } from '../arena/services.ts';
import { checkSource, storeSource } from '../arena/source.ts';
import { dataFolder } from '../launcher/folders.js';
import { Problem } from '../launcher/problem.js';
import { say } from '../launcher/status-line.js';
import { layOut } from '../services/data-folder.ts';

const OPTIONS = {
  quality: { type: 'string' },
  name: { type: 'string' },
  out: { type: 'string' },
} as const;

function explainProblem(status: string, { message, advice }: JobProblem): number {
  say(`${status === 'refused' ? 'Refused' : 'Failed'}: ${message} ${advice}`, process.stderr);
  return status === 'refused' ? 2 : 1;
}

export async function arena(words: string[], interrupted: AbortSignal): Promise<number> {
  const { values, positionals } = parseArgs({
    args: words,
    options: OPTIONS,
    allowPositionals: true,
  });
  const [input] = positionals;
  if (input === undefined || positionals.length > 1) {
    throw new Problem('Name one video: splat-fighter arena VIDEO [--quality draft] [--out DIR]');
  }
  const data = layOut(dataFolder());
  const settings = readSettings(data.settings);
  const quality = qualityName.safeParse(values.quality ?? settings.defaultQuality).data;
  if (quality === undefined) throw new Problem(`--quality is one of ${QUALITIES.join(', ')}.`);
  const { out } = values;
  const fileName = parse(resolve(input)).name.trim().slice(0, LONGEST_ARENA_NAME);
  const name = parseOrReject(arenaName, values.name ?? (fileName || 'Room'));
  if (out !== undefined) await clearOutput(out);

  const refusal = await checkSource(input, settings);
  if (refusal !== null) {
    if (out !== undefined) await writeReport(out, { status: 'refused', problem: refusal });
    return explainProblem('refused', refusal);
  }

  const id = newId();
  const { job, siteUrl } = await withServices(data, interrupted, async (backend, services) => {
    const sourceKey = await storeSource(backend.blobs, input, id);
    await submitJob(backend, { id, ownerId: null, name, quality, sourceKey });
    const others = (await countUnfinished(backend)) - 1;
    if (others > 0) say(`Other unfinished jobs share the worker: ${others}`, process.stderr);
    const job = await followJob(backend, id, interrupted, services.areUp);
    if (out !== undefined) {
      if (job.status === 'ready') await exportArena(backend, id, out);
      await writeReport(out, await readReport(backend, job));
    }
    return { job, siteUrl: services.siteUrl };
  });

  if (job.problem !== null) return explainProblem(job.status, job.problem);
  if (job.status !== 'ready') throw new Problem('Cancelled.');
  for (const note of job.notes) say(`Note: ${note}`);
  if (out !== undefined) say(`Assets, pictures and report.json are in ${out}`);
  const path = `/arenas/${id}`;
  say(siteUrl ? `Fight in it at ${siteUrl}${path}` : `To fight in it, start the site: ${path}`);
  return 0;
}
