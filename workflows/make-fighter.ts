/**
 * From photos of a person, or a model of one, to a skin for any base fighter.
 *
 *   photos → check → cutout → likeness → cleanup → rig → validate → enlist
 *   GLB    → check ────────────────────↗
 */

import type { JobEnding } from '#contracts/arena-workflow.ts';
import { BASE_HEIGHTS, FIGHTER_VERSION, FIRST_BASE } from '#contracts/fighter.ts';
import type { FighterOrder } from '#contracts/fighter-workflow.ts';
import type { Lane } from '#contracts/job.ts';
import type { NamedFile, SortedView } from '#contracts/reconstruction.ts';
import { files, generations, onLane, reconstruction } from './activities.ts';
import { endingOf } from './ending.ts';
import { runJob, type Stage } from './job.ts';

const height = BASE_HEIGHTS[FIRST_BASE];
const FITTED_INSTEAD = 'so a body was fitted to the photos instead.';

interface Mesh {
  model: NamedFile;
  /** Where the skeleton lies in it, if that is known. It is then in body space already. */
  donor: string | null;
  backend: string;
  views: SortedView[];
  /** Of the mannequin to those. */
  fit: string | null;
}

type Likeness = Pick<Mesh, 'donor' | 'backend'> & { model: string };
type Cleaned = Pick<Mesh, 'donor' | 'backend'> & { surface: string; notes?: string[] };

export function makeFighter(order: FighterOrder): Promise<JobEnding> {
  const { jobId, source, limits } = order;
  return runJob(order, async (stage) => {
    const sent = await stage('check', (into) =>
      reconstruction.checkUpload({
        source,
        into,
        maxPhotos: limits.fighterPhotos,
        maxPhotoBytes: limits.photoBytes,
        maxPhotoPixels: limits.photoPixels,
        maxModelBytes: limits.modelBytes,
        maxTriangles: limits.modelTriangles,
      }),
    );
    await files.discardUpload({ jobId });
    const mesh: Mesh = sent.model
      ? { model: sent.model, donor: null, backend: 'upload', views: [], fit: null }
      : await meshOf(stage, order, sent.photos);
    const { views } = mesh;
    const { surface, donor, backend } = await stage('cleanup', (into) =>
      cleanUp(mesh, sent.isCompressed, into),
    );
    const rigged = await stage('rig', (into) =>
      reconstruction.rigFighter({ surface, donor, views, into }),
    );
    const figures = await stage('validate', () => files.validateFighter({ model: rigged.model }));
    const manifest = { version: FIGHTER_VERSION, height, backend, ...figures } as const;
    await stage('enlist', (into) =>
      files.enlistFighter({ jobId, files: rigged.folder, manifest, into }),
    );
  });
}

async function meshOf(stage: Stage, order: FighterOrder, photos: NamedFile[]): Promise<Mesh> {
  const { views, fit } = await stage('cutout', (into, lane) =>
    onLane(lane, (worker) => worker.cutOutPerson({ photos, into })),
  );
  const [front, another] = views;
  const likeness = (): Promise<Likeness> => {
    if (order.hasMultiView && (another || !order.hasServer)) {
      return stage('likeness', (into, lane) => sculpt(views, fit, into, lane), 'gpu');
    }
    return order.hasServer && front
      ? stage('likeness', (into) => generations.generateLikeness({ cutout: front.key, into }), null)
      : stage('likeness', (into) => reconstruction.fitLikeness({ views, fit, height, into }));
  };
  const { model, donor, backend } = await likeness();
  return { model: { key: model, name: `made from ${front?.name}` }, donor, backend, views, fit };
}

/** A card that is full or gone, or a model that finds no shape, would fail each retry too. */
async function sculpt(views: SortedView[], fit: string, into: string, lane: Lane) {
  try {
    return await onLane(lane, (worker) => worker.sculptLikeness({ views, into }));
  } catch (error) {
    if (endingOf(error).status !== 'failed') throw error;
  }
  const fitted = await reconstruction.fitLikeness({ views, fit, height, into: `${into}-fitted` });
  return { ...fitted, notes: [`Hunyuan3D failed on the GPU, ${FITTED_INSTEAD}`] };
}

/** A generated shape that is no person is not the photos' fault, so the fitted body steps in. */
async function cleanUp(mesh: Mesh, isCompressed: boolean, into: string): Promise<Cleaned> {
  const { model, donor, backend, views, fit } = mesh;
  const key = isCompressed
    ? (await files.decompressModel({ model, into: `${into}-plain` })).model
    : model.key;
  try {
    const request = { model: { ...model, key }, height: donor ? null : height, into };
    return { ...(await reconstruction.cleanUpModel(request)), donor, backend };
  } catch (error) {
    if (fit === null || donor !== null || endingOf(error).status !== 'refused') throw error;
  }
  const fitted = await reconstruction.fitLikeness({ views, fit, height, into: `${into}-fitted` });
  const instead = { ...mesh, ...fitted, model: { ...model, key: fitted.model } };
  const notes = [`Hunyuan3D’s shape was not a person’s, ${FITTED_INSTEAD}`];
  return { ...(await cleanUp(instead, false, `${into}-again`)), notes };
}
