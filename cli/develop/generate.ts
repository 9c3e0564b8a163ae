/** Remakes the generated assets under `public/` and `tests/fixtures/`. */

import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { BUILT_IN_ARENAS } from '#server/arenas/built-in.ts';
import { arena } from '../commands/arena.ts';
import { installEnvironment } from '../launcher/conda.js';
import { cacheFolder, projectFolder } from '../launcher/folders.js';
import { Problem } from '../launcher/problem.js';
import { installArena, namePropsOf } from './built-in-arena.ts';
import { runTasks, type Task } from './foreground.ts';
import { installBrowser } from './toolchain/browser.ts';

const SAMPLE_VIDEO = 'public/samples/dorm.mp4';

type Generator = (words: string[], interrupted: AbortSignal) => Promise<number>;

/** A package under `tools/`, in an environment of its own: Blender and PyTorch are large. */
function pythonTool(name: string, contents: string, ...options: string[]): Generator {
  return async (words, interrupted) => {
    const files = [`tools/${name}/environment.yml`, `tools/${name}/requirements.txt`] as const;
    const bin = await installEnvironment(contents, ...files);
    const PYTHONPATH = join(projectFolder, 'gpu-activities-py/src');
    const env = { ...process.env, PYTHONPATH, PATH: `${bin}${delimiter}${process.env.PATH}` };
    const command: Task['command'] = ['python', '-m', `tools.${name}`, ...options, ...words];
    return runTasks([{ name, env, command }], interrupted);
  };
}

const room = pythonTool('room', 'Blender', '--bakes', join(cacheFolder(), 'baked-light'));

/** A built-in arena is what the product itself makes of a walk through its room. */
async function builtInArena([id = '']: string[], interrupted: AbortSignal): Promise<number> {
  const ids = BUILT_IN_ARENAS.map((arena) => arena.id);
  if (!ids.includes(id)) throw new Problem(`Usage: npm run generate -- arena ${ids.join('|')}`);
  const scratch = await mkdtemp(join(tmpdir(), 'splat-fighter-'));
  process.env.SPLAT_FIGHTER_DATA = join(scratch, 'data');
  try {
    const isSample = id === 'dorm';
    const video = isSample ? join(projectFolder, SAMPLE_VIDEO) : join(scratch, 'walk.mp4');
    const status =
      (isSample ? 0 : await room(['film', id, scratch], interrupted)) ||
      (await arena(
        [video, '--quality', 'standard', '--accept-props', '--out', scratch],
        interrupted,
      ));
    if (status !== 0) return status;
    await installArena(id, scratch);
    return 0;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

async function propNames(): Promise<number> {
  for (const { id } of BUILT_IN_ARENAS) await namePropsOf(id);
  return 0;
}

function browserScript(script: string): Generator {
  return async (_, interrupted) => {
    const env = { ...process.env, SPLAT_FIGHTER_BROWSER: await installBrowser() };
    return runTasks([{ name: script, env, command: [process.execPath, script] }], interrupted);
  };
}

const GENERATORS = new Map<string, Generator>([
  ['room', room],
  ['arena', builtInArena],
  ['prop-names', propNames],
  ['bodies', pythonTool('bodies', 'the body model')],
  ['mannequin', pythonTool('bodies', 'the body model', '--mannequin')],
  ['portraits', browserScript('tools/bodies/studio/portraits.ts')],
  ['animation', browserScript('tools/animation.ts')],
  ['screenshots', browserScript('tools/screenshots.ts')],
]);

export function generate(
  [name = '', ...words]: string[],
  interrupted: AbortSignal,
): Promise<number> {
  const generator = GENERATORS.get(name);
  if (generator === undefined) {
    throw new Problem(`Usage: npm run generate -- ${[...GENERATORS.keys()].join('|')}`);
  }
  return generator(words, interrupted);
}
