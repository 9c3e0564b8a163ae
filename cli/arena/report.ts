/** What `--out` gets: the published assets, the pictures and `report.json`. */
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { importOutput } from '#contracts/arena-workflow.ts';
import type { JobProblem, JobProgress, JobStatus, StageName } from '#contracts/job.ts';
import { reconstructionActivities as activities } from '#contracts/reconstruction.ts';
import { readManifest } from '#server/arenas/manifest.ts';
import { currentRevision } from '#server/arenas/revisions.ts';
import type { Backend } from '#server/backend.ts';
import { pictureKey } from '#server/jobs/pictures.ts';
import { Problem } from '../launcher/problem.js';
import { say } from '../launcher/status-line.js';

const REPORT = 'report.json';
const PROPS = 'props';
const PICTURES = ['path', 'evidence'] as const;

interface Report {
  status: JobStatus;
  problem: JobProblem | null;
  [figure: string]: unknown;
}

/** Fails before any work if the folder is unusable, and leaves no earlier run's report in it. */
export async function clearOutput(out: string): Promise<void> {
  try {
    await mkdir(out, { recursive: true });
    for (const file of [REPORT, ...PICTURES.map((picture) => `${picture}.jpg`)]) {
      await rm(join(out, file), { force: true });
    }
  } catch (error) {
    throw new Problem(`--out cannot be used: ${(error as Error).message}`);
  }
}

export async function writeReport(out: string, { status, problem, ...figures }: Report) {
  const why = problem && { reason: `${problem.message} ${problem.advice}`, cause: problem.cause };
  const report = { status, ...why, ...figures };
  await writeFile(join(out, REPORT), `${JSON.stringify(report, null, 2)}\n`);
}

/** Returns the exit status. */
export function explainProblem(status: string, { message, advice }: JobProblem): number {
  say(`${status === 'refused' ? 'Refused' : 'Failed'}: ${message} ${advice}`, process.stderr);
  return status === 'refused' ? 2 : 1;
}

async function stageResults({ db }: Backend, jobId: string) {
  const stages = await db.jobStage.findMany({ where: { jobId, endedAt: { not: null } } });
  const row = (name: StageName) => stages.find((stage) => stage.name === name);
  const of = (name: StageName) => row(name)?.result;
  const isFinished = row('republish') !== undefined;
  return {
    frames: activities.selectFrames.output.safeParse(of('frames')).data,
    poses: activities.solvePoses.output.safeParse(of('poses')).data,
    train: activities.trainSplats.output.safeParse(of(isFinished ? 'refine' : 'train')).data,
    imported: importOutput.safeParse(of('import')).data,
    level: activities.levelRoom.output.safeParse(of('level')).data,
    props: activities.findProps.output.safeParse(of('props')).data,
    playableAt: row('publish')?.endedAt,
    finishedAt: row(isFinished ? 'republish' : 'publish')?.endedAt,
  };
}

export async function foundProps(backend: Backend, id: string) {
  return (await stageResults(backend, id)).props?.props ?? [];
}

/** The camera's path, and what a refusal points at. */
export async function exportPictures(backend: Backend, id: string, out: string): Promise<void> {
  for (const picture of PICTURES) {
    const key = await pictureKey(backend, id, picture);
    if (key === null || (await backend.blobs.stat(key)) === null) continue;
    await backend.blobs.copyOut(key, join(out, `${picture}.jpg`));
  }
}

export async function exportArena(backend: Backend, id: string, out: string): Promise<void> {
  const { blobs } = backend;
  const { key, measuringKey } = await currentRevision(backend, id);
  await blobs.copyOut(key, out);
  await blobs.copyOut(`${dirname(measuringKey)}/views`, join(out, 'views'));
  const { props } = await stageResults(backend, id);
  for (const { id } of props?.props ?? []) {
    await blobs.copyOut(`${props?.suggestions}/${id}.jpg`, join(out, PROPS, `${id}.jpg`));
  }
}

async function publishedFigures(backend: Backend, id: string) {
  const { key } = await currentRevision(backend, id);
  const { look } = await readManifest(backend.blobs, key);
  const isAccepted = (found: { id: string }) =>
    look.props?.some((it) => it.id === found.id) ?? false;
  return {
    cameras: look.capturePath.map(({ source, position }) => ({ source, position })),
    splats: look.splats.count,
    bytes: look.splats.bytes,
    props: (await foundProps(backend, id)).map((it) => ({ ...it, accepted: isAccepted(it) })),
  };
}

export async function readReport(backend: Backend, job: JobProgress): Promise<Report> {
  const { frames, poses, train, imported, level, props, playableAt, finishedAt } =
    await stageResults(backend, job.id);
  const { createdAt, endedAt } = await backend.db.job.findUniqueOrThrow({ where: { id: job.id } });
  const rounded = (seconds: number) => Math.round(seconds * 10) / 10;
  const secondsTo = (moment: Date) => rounded((moment.getTime() - createdAt.getTime()) / 1000);
  const done = job.stages.filter(({ state }) => state === 'done');
  return {
    status: job.status,
    problem: job.problem,
    id: job.id,
    quality: job.quality,
    notes: job.notes,
    backends: {
      poses: poses?.backend,
      train: train?.backend,
      import: imported?.format,
      scale: level?.scaleSource,
      props: props?.backend,
    },
    seconds: {
      ...Object.fromEntries(done.map(({ name, seconds }) => [name, rounded(seconds)])),
      playable: playableAt && secondsTo(playableAt),
      finished: finishedAt && secondsTo(finishedAt),
      total: secondsTo(endedAt ?? new Date()),
    },
    frames: { selected: frames?.selected ?? 0, registered: poses?.registered ?? 0 },
    ...(playableAt && (await publishedFigures(backend, job.id))),
    // An imported splat's viewpoints were chosen, not filmed from.
    ...(playableAt && imported && { cameras: [] }),
  };
}
