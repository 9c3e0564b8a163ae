/** Has Hunyuan3D's server make a mesh, and sees one generation through any number of attempts. */
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ApplicationFailure } from '@temporalio/activity';
import { describeSeconds } from '#contracts/durations.ts';
import type { GenerateInput, HunyuanServer } from '#contracts/fighter-workflow.ts';
import { type LikenessOutput, likenessOutput } from '#contracts/reconstruction.ts';
import type { Blobs } from '#server/blobs.ts';
import { collect, GenerationFailed, submit } from './hunyuan-server.ts';
import { keepTicket, LATEST, readTicket, secondsSince, type Ticket } from './tickets.ts';

const POLL_MS = 2000;
/** It tells nothing of its progress, so the bar creeps at about the pace of a slow card. */
const USUAL_SECONDS = 300;

export interface Attempt {
  signal: AbortSignal;
  /** The first of its job, or the first since somebody has asked for the job to be tried again. */
  isFirst: boolean;
  progress(fraction: number): void;
}

export async function generateLikeness(
  blobs: Blobs,
  server: HunyuanServer,
  { cutout, into }: GenerateInput,
  attempt: Attempt,
): Promise<LikenessOutput> {
  const finished = await blobs.readJson(`${into}/result.json`);
  if (finished) return likenessOutput.parse(finished);

  const own = `${into}-ticket`;
  const { signal } = attempt;
  let ticket = await readTicket(blobs, own);
  if (ticket && attempt.isFirst && secondsSince(ticket) > server.deadlineSeconds) {
    // It was given up on. Unless it has come in after all, the job's owner wants a new one.
    if (!(await collect(server, ticket.uid, signal).catch(() => null))) ticket = null;
  }
  if (ticket === null) {
    await blobs.remove(own);
    await untilIdle(blobs, server, signal);
    const uid = await submit(server, await blobs.read(cutout), signal);
    ticket = { uid, at: Date.now() };
    for (const key of [own, LATEST]) await keepTicket(blobs, key, ticket);
  }

  const file = await awaited(server, ticket, attempt).catch((error: unknown) => {
    if (error instanceof GenerationFailed) return error;
    throw error;
  });
  if ((await readTicket(blobs, LATEST))?.uid === ticket.uid) await blobs.remove(LATEST);
  if (file instanceof GenerationFailed) {
    await blobs.remove(own);
    throw ApplicationFailure.nonRetryable(file.message);
  }
  const made = { model: `${into}/model.glb`, donor: null, overlaps: [] };
  const result = { ...made, backend: 'hunyuan3d-server', seconds: secondsSince(ticket) };
  await blobs.publish(into, async (folder) => {
    await writeFile(join(folder, 'model.glb'), file);
    await writeFile(join(folder, 'result.json'), JSON.stringify(result));
  });
  return result;
}

/** A generation goes on when its job is cancelled, or its worker has died. */
async function untilIdle(blobs: Blobs, server: HunyuanServer, signal: AbortSignal): Promise<void> {
  const running = await readTicket(blobs, LATEST);
  if (running)
    await awaited(server, running, { signal, isFirst: false, progress: () => {} }).catch(() => {});
  signal.throwIfAborted();
}

async function awaited(server: HunyuanServer, ticket: Ticket, { signal, progress }: Attempt) {
  for (; ; await sleep(POLL_MS, null, { signal })) {
    let silence = '';
    // A server that is busy may miss a question, and has lost nothing by that.
    const file = await collect(server, ticket.uid, signal).catch((error: Error) => {
      if (error instanceof GenerationFailed || signal.aborted) throw error;
      silence = error.message;
    });
    if (file) return file;
    progress(1 - Math.exp((-2 * secondsSince(ticket)) / USUAL_SECONDS));
    if (secondsSince(ticket) > server.deadlineSeconds) {
      const why = silence || 'Its server also says that of a job that has crashed.';
      const limit = describeSeconds(server.deadlineSeconds);
      throw ApplicationFailure.nonRetryable(`Hunyuan3D had not finished after ${limit}. ${why}`);
    }
  }
}
