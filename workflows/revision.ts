/** The end of every pipeline: stage → crop → compress → publish. */
import { CancellationScope } from '@temporalio/workflow';
import type { JobOrder, PublishInput } from '#contracts/arena-workflow.ts';
import { files, reconstruction } from './activities.ts';
import type { Stage } from './job.ts';

/** Splats in arena space. */
type Room = Pick<PublishInput, 'master' | 'capturePath' | 'scaleSource' | 'quality'>;
type StagedRoom = Room & Pick<PublishInput, 'play' | 'light'>;

const FIRST = ['crop', 'compress', 'publish'] as const;
const AGAIN = ['recrop', 'recompress', 'republish'] as const;

async function bake(
  stage: Stage,
  [crop, compress, publish]: typeof FIRST | typeof AGAIN,
  { jobId, efforts }: JobOrder,
  room: StagedRoom,
): Promise<void> {
  const { master, capturePath, play, light } = room;
  const { splatCap } = efforts[room.quality];
  const { splats, count, cover, coverage, measuring } = await stage(crop, (into) =>
    reconstruction.cropRoom({ master, capturePath, play, light, splatCap, into }),
  );
  const compressed = await stage(compress, (into) => files.compressSplats({ splats, into }));
  const assets = { splats: { ...compressed, count }, cover, coverage, measuring };
  // Once players may get a revision, the job's records must say so.
  await CancellationScope.nonCancellable(() =>
    stage(publish, (into) => files.publishArena({ jobId, into, ...room, ...assets })),
  );
}

/** Finds the room's stage, and publishes a revision. */
export async function publish(stage: Stage, order: JobOrder, room: Room): Promise<StagedRoom> {
  const { master, capturePath } = room;
  const { play, light } = await stage('stage', (into) =>
    reconstruction.findStage({ master, capturePath, into }),
  );
  const staged = { ...room, play, light };
  await bake(stage, FIRST, order, staged);
  return staged;
}

/** Publishes better splats on the stage that players already know. */
export function republish(stage: Stage, order: JobOrder, room: StagedRoom): Promise<void> {
  return bake(stage, AGAIN, order, room);
}
