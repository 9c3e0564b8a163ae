/** The end of every pipeline: stage → crop → compress → publish. */
import { CancellationScope } from '@temporalio/workflow';
import type { JobOrder, PublishInput } from '#contracts/arena-workflow.ts';
import type { OutputOf } from '#contracts/reconstruction.ts';
import { files, reconstruction } from './activities.ts';
import type { Stage } from './job.ts';

/** Splats in arena space. */
type Room = Pick<
  PublishInput,
  'master' | 'capturePath' | 'scaleSource' | 'quality' | 'edit' | 'isTrial'
>;
type Edited = OutputOf<'editRoom'>;
type StagedRoom = Room & Pick<PublishInput, 'play' | 'light'>;

const FIRST = ['crop', 'compress', 'publish'] as const;
const AGAIN = ['recrop', 'recompress', 'republish'] as const;

async function bake(
  stage: Stage,
  [crop, compress, publish]: typeof FIRST | typeof AGAIN,
  { jobId, efforts }: JobOrder,
  room: StagedRoom,
  edited?: Edited,
): Promise<void> {
  const { capturePath, play, light } = room;
  const master = edited?.emptied ?? room.master;
  const props = edited?.props?.splats ?? null;
  const coverPose = edited?.coverPose ?? null;
  const { splatCap } = efforts[room.quality];
  const { splats, count, cover, coverage, measuring } = await stage(crop, (into) =>
    reconstruction.cropRoom({ master, capturePath, play, light, props, coverPose, splatCap, into }),
  );
  const compressed = await stage(compress, (into) => files.compressSplats({ splats, props, into }));
  const assets = {
    splats: { ...compressed, count },
    cover,
    coverage,
    measuring,
    props: edited?.props?.look,
  };
  // Once players may get a revision, the job's records must say so.
  await CancellationScope.nonCancellable(() =>
    stage(publish, (into) => files.publishArena({ jobId, into, ...room, ...assets })),
  );
}

/** Finds the room's stage, and publishes a revision. */
export async function publish(
  stage: Stage,
  order: JobOrder,
  room: Room,
  edited?: Edited,
): Promise<StagedRoom> {
  const { play, light } = await stage('stage', (into) =>
    reconstruction.findStage({
      master: edited?.obstacles ?? room.master,
      capturePath: room.capturePath,
      props: edited?.props?.play ?? [],
      layout: edited?.layout ?? null,
      into,
    }),
  );
  const staged = { ...room, play, light };
  await bake(stage, FIRST, order, staged, edited);
  return staged;
}

/** Publishes better splats on the stage that players already know. */
export function republish(stage: Stage, order: JobOrder, room: StagedRoom): Promise<void> {
  return bake(stage, AGAIN, order, room);
}
