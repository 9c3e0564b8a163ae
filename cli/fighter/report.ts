/** What `--out` gets of a fighter. */
import { join } from 'node:path';
import { FIGHTER_FILES, fighterManifest } from '#contracts/fighter.ts';
import { validateOutput } from '#contracts/fighter-workflow.ts';
import type { JobProgress, StageName } from '#contracts/job.ts';
import { likenessOutput, reconstructionActivities } from '#contracts/reconstruction.ts';
import type { Backend } from '#server/backend.ts';
import { writeReport } from '../arena/report.ts';

const FILES = [...FIGHTER_FILES, 'turnaround.jpg'];

export async function exportFighter({ db, blobs }: Backend, job: JobProgress, out: string) {
  const row = await db.job.findUniqueOrThrow({ where: { id: job.id }, include: { stages: true } });
  const resultOf = (stage: StageName) => row.stages.find(({ name }) => name === stage)?.result;
  const { cutOutPerson, rigFighter } = reconstructionActivities;
  const rigged = rigFighter.output.safeParse(resultOf('rig')).data;
  for (const file of rigged && job.status === 'ready' ? FILES : []) {
    await blobs.copyOut(`${rigged?.folder}/${file}`, join(out, file));
  }

  const likeness = likenessOutput.safeParse(resultOf('likeness')).data;
  const views = cutOutPerson.output.safeParse(resultOf('cutout')).data?.views;
  const tenths = (seconds: number): number => Math.round(seconds * 10) / 10;
  const done = job.stages.filter(({ state }) => state === 'done');
  const total = ((row.endedAt ?? new Date()).getTime() - row.createdAt.getTime()) / 1000;
  await writeReport(out, {
    status: job.status,
    problem: job.problem,
    notes: job.notes,
    backends: {
      mesh: fighterManifest.pick({ backend: true }).safeParse(resultOf('cleanup')).data?.backend,
    },
    seconds: {
      ...Object.fromEntries(done.map(({ name, seconds }) => [name, tenths(seconds)])),
      total: tenths(total),
    },
    views: views?.map(({ name, degrees }, at) => ({ name, degrees, iou: likeness?.overlaps[at] })),
    ...validateOutput.safeParse(resultOf('validate')).data,
  });
}
