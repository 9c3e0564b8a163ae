/** What every workflow does around its stages: it records each of them, and how the job ended. */
import { ApplicationFailure, CancellationScope } from '@temporalio/workflow';
import type { JobEnding, JobOrder } from '#contracts/arena-workflow.ts';
import { type Lane, laneOf, type StageName } from '#contracts/job.ts';
import { records } from './activities.ts';
import { endingOf } from './ending.ts';

/** Runs `work` as a named stage, on its turn. It publishes its files as the folder `into`. */
export type Stage = <Result extends object>(
  name: StageName,
  work: (into: string, lane: Lane) => Promise<Result>,
  wish?: Lane | null,
) => Promise<Result>;

/** A refusal is an answer. Only a fault fails the workflow, so that it can be started again. */
export async function runJob(
  { jobId, folder }: Pick<JobOrder, 'jobId' | 'folder'>,
  pipeline: (stage: Stage) => Promise<void>,
): Promise<JobEnding> {
  const stage: Stage = async (name, work, wish = laneOf(name)) => {
    const lane = await records.beginStage({ jobId, stage: name, wish });
    const result = await work(`${folder}/${name}`, lane);
    await records.endStage({ jobId, stage: name, result });
    return result;
  };
  const ending = await pipeline(stage).then((): JobEnding => ({ status: 'ready' }), endingOf);
  await CancellationScope.nonCancellable(() => records.endJob({ jobId, ...ending }));
  if (ending.status === 'failed') throw ApplicationFailure.nonRetryable(ending.problem.message);
  return ending;
}
