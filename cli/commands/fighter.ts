import { parse, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { fighterName } from '#contracts/fighter.ts';
import { tidyName } from '#contracts/names.ts';
import { newId } from '#server/ids.ts';
import { sourceKey } from '#server/jobs/folders.ts';
import { fighterJob, submitJob } from '#server/jobs/lifecycle.ts';
import { parseOrReject } from '#server/rejection.ts';
import { readSettings } from '#server/settings.ts';
import { followJob } from '../arena/follow.ts';
import { clearOutput, explainProblem, writeReport } from '../arena/report.ts';
import { withServices } from '../arena/services.ts';
import { exportFighter } from '../fighter/report.ts';
import { findFiles, storeFiles } from '../fighter/source.ts';
import { dataFolder } from '../launcher/folders.js';
import { Problem } from '../launcher/problem.js';
import { say } from '../launcher/status-line.js';
import { layOut } from '../services/data-folder.ts';

const OPTIONS = { out: { type: 'string' }, name: { type: 'string' } } as const;

export async function fighter(words: string[], interrupted: AbortSignal): Promise<number> {
  const { values, positionals } = parseArgs({
    args: words,
    options: OPTIONS,
    allowPositionals: true,
  });
  const [first] = positionals;
  if (first === undefined) {
    throw new Problem(
      'Name photos of a person, their folder or a GLB: splat-fighter fighter INPUT...',
    );
  }
  const { out } = values;
  const fileName = tidyName(parse(resolve(first)).name.replaceAll('_', ' '));
  const name = parseOrReject(fighterName, values.name ?? (fileName || 'Fighter'));
  const data = layOut(dataFolder());
  if (out !== undefined) await clearOutput(out);
  const paths = await findFiles(positionals, readSettings(data.settings).limits);
  if (!Array.isArray(paths)) {
    if (out !== undefined) await writeReport(out, { status: 'refused', problem: paths });
    return explainProblem('refused', paths);
  }

  const id = newId();
  const { job, siteUrl } = await withServices(data, interrupted, async (backend, services) => {
    await storeFiles(backend.blobs, paths, sourceKey(id));
    await submitJob(backend, fighterJob({ id, ownerId: null, name }, sourceKey(id)));
    const job = await followJob(backend, id, interrupted, services);
    if (out !== undefined) await exportFighter(backend, job, out);
    return { job, siteUrl: services.siteUrl };
  });
  if (job.status === 'failed')
    say(`An admin can retry or delete it at ${siteUrl ?? ''}/jobs/${id}`);
  if (job.problem !== null) return explainProblem(job.status, job.problem);
  if (job.status !== 'ready') throw new Problem('Cancelled.');
  for (const note of job.notes) say(`Note: ${note}`);
  if (out !== undefined) say(`fighter.glb, pictures and report.json are in ${out}`);
  const path = `/fighters/${id}`;
  say(siteUrl ? `Fight as it at ${siteUrl}${path}` : `To fight as it, start the site: ${path}`);
  return 0;
}
