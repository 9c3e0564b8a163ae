/**
 * From an upload to a published arena.
 *
 *   video, photos → frames → poses → parallax → train → level → publish: the draft is playable
 *                                                 └→ refine → place → republish: it is replaced
 *   splat file → import → level → publish
 *   then, for both: props → draft: the editor is open
 */

import { type ArenaOrder, type JobEnding, PREVIEW_FILE } from '#contracts/arena-workflow.ts';
import type { Lane } from '#contracts/job.ts';
import type { Effort } from '#contracts/settings.ts';
import { files, onLane, reconstruction } from './activities.ts';
import { type FinalRoom, furnish } from './furnishing.ts';
import { runJob, type Stage } from './job.ts';
import { publish, republish } from './revision.ts';

export function makeArena(order: ArenaOrder): Promise<JobEnding> {
  const { source, limits } = order;
  return runJob(order, async (stage) => {
    const { kind } = await stage('identify', () => files.identifySource({ source, limits }));
    const room =
      kind === 'splats'
        ? await fromSplatFile(stage, order)
        : await fromCapture(stage, order, await solveCapture(stage, order, kind));
    await furnish(stage, order, room);
  });
}

async function solveCapture(stage: Stage, order: ArenaOrder, kind: 'video' | 'photos') {
  const { source, limits } = order;
  const { maxFrames, frameSide } = order.efforts[order.quality];
  const { frames } = await stage('frames', (into) =>
    reconstruction.selectFrames({
      source,
      kind,
      into,
      maxSeconds: limits.videoSeconds,
      maxPhotos: limits.photos,
      maxPhotoBytes: limits.photoBytes,
      maxPhotoPixels: limits.photoPixels,
      maxFrames,
      longSide: frameSide,
    }),
  );
  const { capture } = await stage('poses', (into) => reconstruction.solvePoses({ frames, into }));
  await stage('parallax', (into) => reconstruction.checkParallax({ capture, into }));
  return capture;
}

async function fromCapture(stage: Stage, order: ArenaOrder, capture: string): Promise<FinalRoom> {
  const { quality, efforts, folder } = order;
  const train = (effort: Effort, start: string | null) => (into: string, lane: Lane) =>
    onLane(lane, (worker) =>
      worker.trainSplats({
        capture,
        start,
        into,
        preview: `${folder}/${PREVIEW_FILE}`,
        splatCap: Math.min(effort.splatCap, efforts[quality].splatCap),
        longSide: effort.trainingSide,
        cpuSeconds: effort.trainingCpuSeconds,
      }),
    );

  const { splats } = await stage('train', train(efforts.draft, null));
  const { master, transform, capturePath, scaleSource } = await stage('level', (into) =>
    reconstruction.levelRoom({ capture, splats, into }),
  );
  const draft = await publish(stage, order, { master, capturePath, scaleSource, quality: 'draft' });
  const filmed = { capture, transform };
  if (quality === 'draft') return { master, capturePath, filmed };

  const refined = await stage('refine', train(efforts[quality], splats));
  const placed = await stage('place', (into) =>
    reconstruction.placeSplats({ splats: refined.splats, transform, into }),
  );
  await republish(stage, order, { ...draft, master: placed.master, quality });
  return { master: placed.master, capturePath, filmed };
}

async function fromSplatFile(stage: Stage, order: ArenaOrder): Promise<FinalRoom> {
  const { source, limits, quality, efforts } = order;
  const { splats } = await stage('import', (into) =>
    files.importSplats({
      source,
      into,
      limits: { bytes: limits.splatBytes, splats: limits.splats },
      // Cropping comes down to the quality's cap, once it knows which splats a fight can see.
      splatCap: Math.max(efforts.high.splatCap, efforts[quality].splatCap),
    }),
  );
  const { master, capturePath, scaleSource } = await stage('level', (into) =>
    reconstruction.levelRoom({ capture: null, splats, into }),
  );
  await publish(stage, order, { master, capturePath, scaleSource, quality });
  return { master, capturePath, filmed: null };
}
