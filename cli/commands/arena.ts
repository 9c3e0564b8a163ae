import { parse, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { QUALITIES, quality as qualityName } from '#contracts/settings.ts';
import { arenaName, LONGEST_ARENA_NAME, propWords } from '#contracts/upload.ts';
import { acceptProps } from '#server/arenas/baking.ts';
import { newId } from '#server/ids.ts';
import { defaultQuality } from '#server/jobs/default-quality.ts';
import { makingJob, submitJob } from '#server/jobs/lifecycle.ts';
import { parseOrReject } from '#server/rejection.ts';
import { readSettings } from '#server/settings.ts';
import { followJob } from '../arena/follow.ts';
import {
  clearOutput,
  explainProblem,
  exportArena,
  exportPictures,
  foundProps,
  readReport,
  writeReport,
} from '../arena/report.ts';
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
  find: { type: 'string' },
  'accept-props': { type: 'boolean' },
} as const;

export async function arena(words: string[], interrupted: AbortSignal): Promise<number> {
  const { values, positionals } = parseArgs({
    args: words,
    options: OPTIONS,
    allowPositionals: true,
  });
  const [input] = positionals;
  if (input === undefined || positionals.length > 1) {
    throw new Problem('Name one video, folder of photos or splat file: splat-fighter arena INPUT');
  }
  const data = layOut(dataFolder());
  const settings = readSettings(data.settings);
  const chosen = qualityName.optional().safeParse(values.quality);
  if (!chosen.success) throw new Problem(`--quality is one of ${QUALITIES.join(', ')}.`);
  const { out } = values;
  const fileName = parse(resolve(input)).name.trim().slice(0, LONGEST_ARENA_NAME);
  const name = parseOrReject(arenaName, values.name ?? (fileName || 'Room'));
  const wanted = parseOrReject(propWords, values.find ?? '');
  if (out !== undefined) await clearOutput(out);

  const refusal = await checkSource(input, settings);
  if (refusal !== null) {
    if (out !== undefined) await writeReport(out, { status: 'refused', problem: refusal });
    return explainProblem('refused', refusal);
  }

  const id = newId();
  const { job, siteUrl } = await withServices(data, interrupted, async (backend, services) => {
    const source = await storeSource(backend.blobs, input, id);
    const quality = chosen.data ?? (await defaultQuality(backend));
    await submitJob(backend, makingJob({ id, ownerId: null, name, quality }, source, wanted));
    const made = await followJob(backend, id, interrupted, services);
    let job = made;
    if (
      values['accept-props'] &&
      made.status === 'ready' &&
      (await foundProps(backend, id)).length > 0
    ) {
      const furnished = await followJob(
        backend,
        await acceptProps(backend, id),
        interrupted,
        services,
      );
      job = { ...made, status: furnished.status, problem: furnished.problem };
    }
    if (out !== undefined) {
      if (job.playable) await exportArena(backend, id, out);
      await exportPictures(backend, id, out);
      await writeReport(out, await readReport(backend, job));
    }
    return { job, siteUrl: services.siteUrl };
  });

  if (job.playable && job.status !== 'ready') say(`The draft stays, at /arenas/${id}`);
  if (job.problem !== null) return explainProblem(job.status, job.problem);
  if (job.status !== 'ready') throw new Problem('Cancelled.');
  for (const note of job.notes) say(`Note: ${note}`);
  if (out !== undefined) say(`Assets, pictures and report.json are in ${out}`);
  const path = `/arenas/${id}`;
  say(siteUrl ? `Fight in it at ${siteUrl}${path}` : `To fight in it, start the site: ${path}`);
  return 0;
}
