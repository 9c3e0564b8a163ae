/** What `--out` gets: the published assets, the pictures and `report.json`. */
import { cp, mkdir, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { arenaManifest } from '#contracts/arena.ts';
import { publishOutput } from '#contracts/arena-workflow.ts';
import type { JobProblem, JobProgress, JobStatus, StageName } from '#contracts/job.ts';
import { reconstructionActivities as activities } from '#contracts/reconstruction.ts';
import type { Backend } from '#server/backend.ts';
import { Problem } from '../launcher/problem.js';

const REPORT = 'report.json';

interface Report {
  status: JobStatus;
  problem: JobProblem | null;
  [figure: string]: unknown;
}

/** Fails before any work if the folder is unusable, and leaves no earlier run's report in it. */
export async function clearOutput(out: string): Promise<void> {
  try {
    await mkdir(out, { recursive: true });
    await rm(join(out, REPORT), { force: true });
  } catch (error) {
    throw new Problem(`--out cannot be used: ${(error as Error).message}`);
  }
}

export async function writeReport(out: string, { status, problem, ...figures }: Report) {
  const why = problem && { reason: `${problem.message} ${problem.advice}`, cause: problem.cause };
  const report = { status, ...why, ...figures };
  await writeFile(join(out, REPORT), `${JSON.stringify(report, null, 2)}\n`);
}

async function stageResults({ db }: Backend, jobId: string) {
  const stages = await db.jobStage.findMany({ where: { jobId } });
  const of = (name: StageName) => stages.find((stage) => stage.name === name)?.result;
  return {
    frames: activities.selectFrames.output.safeParse(of('frames')).data,
    poses: activities.solvePoses.output.safeParse(of('poses')).data,
    train: activities.trainSplats.output.safeParse(of('train')).data,
    crop: activities.cropRoom.output.safeParse(of('crop')).data,
    publish: publishOutput.safeParse(of('publish')).data,
  };
}

export async function exportArena(backend: Backend, id: string, out: string): Promise<void> {
  const { crop, publish } = await stageResults(backend, id);
  if (crop === undefined || publish === undefined) throw new Error(`Job ${id} has no arena`);
  await cp(backend.blobs.path(publish.revision), await realpath(out), { recursive: true });
  await cp(backend.blobs.path(crop.views), join(out, 'views'), { recursive: true });
}

async function publishedFigures({ blobs }: Backend, revision: string) {
  const manifest = await readFile(blobs.path(`${revision}/manifest.json`), 'utf8');
  const { look } = arenaManifest.parse(JSON.parse(manifest));
  return {
    cameras: look.capturePath.map(({ source, position }) => ({ source, position })),
    splats: look.splats.count,
    bytes: look.splats.bytes,
    props: [],
  };
}

export async function readReport(backend: Backend, job: JobProgress): Promise<Report> {
  const { frames, poses, train, publish } = await stageResults(backend, job.id);
  const { createdAt, endedAt } = await backend.db.job.findUniqueOrThrow({ where: { id: job.id } });
  const rounded = (seconds: number) => Math.round(seconds * 10) / 10;
  const total = rounded(((endedAt ?? new Date()).getTime() - createdAt.getTime()) / 1000);
  const done = job.stages.filter(({ state }) => state === 'done');
  return {
    status: job.status,
    problem: job.problem,
    id: job.id,
    quality: job.quality,
    notes: job.notes,
    backends: { poses: poses?.backend, train: train?.backend },
    seconds: {
      ...Object.fromEntries(done.map(({ name, seconds }) => [name, rounded(seconds)])),
      playable: publish && total,
      total,
    },
    frames: { selected: frames?.selected, registered: poses?.registered },
    ...(publish && (await publishedFigures(backend, publish.revision))),
  };
}
