/** What every workflow does around its stages: it records each of them, and how the job ended. */
import { ApplicationFailure, CancellationScope } from '@temporalio/workflow';
import type { JobEnding, JobOrder } from '#contracts/arena-workflow.ts';
import type { StageName } from '#contracts/job.ts';
import { records } from './activities.ts';
import { endingOf } from './ending.ts';

/** Runs `work` as a named stage, which publishes its files as the folder `into`. */
export type Stage = <Result extends object>(
  name: StageName,
  work: (into: string) => Promise<Result>,
) => Promise<Result>;

/** A refusal is an answer. Only a fault fails the workflow, so that it can be started again. */
export async function runJob(
  { jobId, folder }: Pick<JobOrder, 'jobId' | 'folder'>,
  pipeline: (stage: Stage) => Promise<void>,
): Promise<JobEnding> {
  const stage: Stage = async (name, work) => {
    await records.beginStage({ jobId, stage: name });
    const result = await work(`${folder}/${name}`);
    await records.endStage({ jobId, stage: name, result });
    return result;
  };
  const ending = await pipeline(stage).then((): JobEnding => ({ status: 'ready' }), endingOf);
  await CancellationScope.nonCancellable(() => records.endJob({ jobId, ...ending }));
  if (ending.status === 'failed') throw ApplicationFailure.nonRetryable(ending.problem.message);
  return ending;
}
