import { ApplicationFailure, CancellationScope } from '@temporalio/workflow';
import type { ArenaOrder, JobEnding } from '#contracts/arena-workflow.ts';
import type { StageName } from '#contracts/job.ts';
import { publishing, reconstruction, records, training } from './activities.ts';
import { endingOf } from './ending.ts';

/** From a video of a room to a published arena. A refusal is an answer, not a failure. */
export async function makeArena(order: ArenaOrder): Promise<JobEnding> {
  const ending = await runStages(order).then((): JobEnding => ({ status: 'ready' }), endingOf);
  await CancellationScope.nonCancellable(() => records.endJob({ jobId: order.jobId, ...ending }));
  if (ending.status === 'failed') throw ApplicationFailure.nonRetryable(ending.problem.message);
  return ending;
}

async function runStages({ jobId, video, maxVideoSeconds, effort }: ArenaOrder): Promise<void> {
  async function stage<Result extends object>(
    name: StageName,
    work: (into: string) => Promise<Result>,
  ): Promise<Result> {
    await records.beginStage({ jobId, stage: name });
    const result = await work(`jobs/${jobId}/${name}`);
    await records.endStage({ jobId, stage: name, result });
    return result;
  }

  const { frames } = await stage('frames', (into) =>
    reconstruction.selectFrames({
      video,
      into,
      maxSeconds: maxVideoSeconds,
      maxFrames: effort.maxFrames,
      longSide: effort.frameSide,
    }),
  );
  const { capture } = await stage('poses', (into) => reconstruction.solvePoses({ frames, into }));
  await stage('parallax', (into) => reconstruction.checkParallax({ capture, into }));
  const { splats } = await stage('train', (into) =>
    training.trainSplats({
      capture,
      into,
      splatCap: effort.splatCap,
      longSide: effort.trainingSide,
      cpuSeconds: effort.trainingCpuSeconds,
    }),
  );
  const { master, capturePath } = await stage('level', (into) =>
    reconstruction.levelRoom({ capture, splats, into }),
  );
  const { play, light } = await stage('stage', (into) =>
    reconstruction.findStage({ master, capturePath, into }),
  );
  const cropped = await stage('crop', (into) =>
    reconstruction.cropRoom({ master, capturePath, play, light, splatCap: effort.splatCap, into }),
  );
  const compressed = await stage('compress', (into) =>
    publishing.compressSplats({ splats: cropped.splats, into }),
  );
  // Once the arena may be listed, the job must not end as cancelled.
  await CancellationScope.nonCancellable(() =>
    stage('publish', () =>
      publishing.publishArena({
        jobId,
        master,
        splats: { ...compressed, count: cropped.count },
        cover: cropped.cover,
        play,
        light,
        capturePath,
      }),
    ),
  );
}
