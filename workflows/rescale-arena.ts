import type { JobEnding, RescaleOrder } from '#contracts/arena-workflow.ts';
import { reconstruction } from './activities.ts';
import { runJob } from './job.ts';
import { publish } from './revision.ts';

/** An owner's correction: rescale → stage → crop → compress → publish. */
export function rescaleArena(order: RescaleOrder): Promise<JobEnding> {
  const { factor, quality } = order;
  return runJob(order, async (stage) => {
    const { master, capturePath } = await stage('rescale', (into) =>
      reconstruction.rescaleRoom({
        master: order.master,
        capturePath: order.capturePath,
        factor,
        into,
      }),
    );
    await publish(stage, order, { master, capturePath, scaleSource: 'owner', quality });
  });
}
