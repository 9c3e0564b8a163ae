import type { JobEnding, ReviseOrder } from '#contracts/arena-workflow.ts';
import { reconstruction } from './activities.ts';
import { runJob } from './job.ts';
import { publish } from './revision.ts';

/** An owner's edit: erase, inpaint, split → stage → crop → compress → publish. */
export function reviseArena(order: ReviseOrder): Promise<JobEnding> {
  const { master, capturePath, edit, isTrial, scaleSource, quality } = order;
  return runJob(order, async (stage) => {
    const edited = await stage('edit', (into) =>
      reconstruction.editRoom({ master, capturePath, edit, into }),
    );
    const room = { master, capturePath: edited.capturePath, scaleSource, quality, edit, isTrial };
    await publish(stage, order, room, edited);
  });
}
