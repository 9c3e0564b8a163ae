/** What a job has to show of its work. */
import { PREVIEW_FILE } from '#contracts/arena-workflow.ts';
import {
  type JobPicture,
  type JobProgress,
  jobPicture,
  recordedProblem,
  type StageName,
} from '#contracts/job.ts';
import { reconstructionActivities } from '#contracts/reconstruction.ts';
import type { Backend } from '../backend.ts';
import type { Job, JobStage } from '../generated/client.ts';
import { jobFolder } from './folders.ts';

type JobWithStages = Job & { stages: JobStage[] };

function keyOf(job: JobWithStages, picture: JobPicture): string | null | undefined {
  if (picture === 'preview') return `${jobFolder(job)}/${PREVIEW_FILE}`;
  if (picture === 'evidence') return recordedProblem.safeParse(job.problem).data?.evidence;
  const resultOf = (stage: StageName) => job.stages.find(({ name }) => name === stage)?.result;
  const { solvePoses, cutOutPerson, rigFighter } = reconstructionActivities;
  if (picture === 'cutouts') return cutOutPerson.output.safeParse(resultOf('cutout')).data?.picture;
  if (picture === 'turnaround') return rigFighter.output.safeParse(resultOf('rig')).data?.picture;
  return solvePoses.output.safeParse(resultOf('poses')).data?.pathPicture;
}

export async function pictureAddresses({ blobs }: Backend, job: JobWithStages) {
  const addresses: JobProgress['pictures'] = {};
  // A job that has only been opened, as most in a long queue, has nothing to show.
  if (job.stages.every(({ name }) => name === 'identify')) return addresses;
  for (const picture of jobPicture.options) {
    const key = keyOf(job, picture);
    const file = key ? await blobs.stat(key) : null;
    if (file) addresses[picture] = `/api/jobs/${job.id}/${picture}?at=${file.modified.getTime()}`;
  }
  return addresses;
}

/** Where the picture is, or would be. */
export async function pictureKey({ db }: Backend, id: string, picture: JobPicture) {
  const job = await db.job.findUnique({ where: { id }, include: { stages: true } });
  return (job && keyOf(job, picture)) ?? null;
}
