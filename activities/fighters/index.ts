import { join } from 'node:path';
import { ApplicationFailure, Context } from '@temporalio/activity';
import {
  type DecompressInput,
  decompressInput,
  enlistInput,
  type FighterActivities,
  type GenerationActivities,
  generateInput,
  validateInput,
} from '#contracts/fighter-workflow.ts';
import type { Backend } from '#server/backend.ts';
import { enlistFighter } from '#server/fighters/enlist.ts';
import { discardUpload } from '#server/fighters/sources.ts';
import { runCappedNode } from '../capped-node.ts';
import { heartbeating, refuse } from '../running.ts';
import { generateLikeness } from './generate.ts';
import { validateFighter } from './validate.ts';

async function decompress({ blobs }: Backend, input: DecompressInput, signal: AbortSignal) {
  const { model, into } = input;
  await blobs.publish(into, async (folder) => {
    const child = join(import.meta.dirname, 'decompress-child.ts');
    await using packed = await blobs.borrow(model.key);
    const words = [child, packed.path, join(folder, 'model.glb')];
    if ((await runCappedNode(words, signal)).includes('damaged')) {
      const message = `The compressed meshes of the model ${model.name} are damaged.`;
      refuse({ cause: 'damaged', message, advice: 'Export it again, without compression.' });
    }
  });
  return { model: `${into}/model.glb` };
}

export function createFighterActivities(backend: Backend): FighterActivities {
  return {
    discardUpload: ({ jobId }) => discardUpload(backend, jobId),
    decompressModel: (input) =>
      heartbeating((signal) => decompress(backend, decompressInput.parse(input), signal)),
    validateFighter: (input) =>
      heartbeating(async () =>
        validateFighter(await backend.blobs.read(validateInput.parse(input).model)),
      ),
    enlistFighter: (input) => heartbeating(() => enlistFighter(backend, enlistInput.parse(input))),
  };
}

export function createGenerationActivities({ blobs, settings }: Backend): GenerationActivities {
  return {
    generateLikeness: (input) =>
      heartbeating(async (signal, progress) => {
        const server = settings.hunyuanServer;
        if (!server) throw ApplicationFailure.nonRetryable('No Hunyuan3D server is set any more.');
        const attempt = { signal, progress, isFirst: Context.current().info.attempt === 1 };
        return generateLikeness(blobs, server, generateInput.parse(input), attempt);
      }),
  };
}
