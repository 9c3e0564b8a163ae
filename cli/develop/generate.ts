/** Remakes the generated assets under `public/` and `tests/fixtures/`. */
import { copyFile, mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { arena } from '../commands/arena.ts';
import { installEnvironment } from '../launcher/conda.js';
import { projectFolder } from '../launcher/folders.js';
import { Problem } from '../launcher/problem.js';
import { installBrowser } from '../toolchain/browser.ts';
import { runTasks } from './foreground.ts';

type Generator = (interrupted: AbortSignal) => Promise<number>;

/** A package under `tools/`, in an environment of its own: Blender and PyTorch are large. */
function pythonTool(name: string, contents: string): Generator {
  return async (interrupted) => {
    const files = [`tools/${name}/environment.yml`, `tools/${name}/requirements.txt`] as const;
    const bin = await installEnvironment(contents, ...files);
    const env = { ...process.env, PATH: `${bin}${delimiter}${process.env.PATH}` };
    return runTasks([{ name, env, command: ['python', '-m', `tools.${name}`] }], interrupted);
  };
}

/** The built-in arena is what the product itself makes of the sample video. */
async function builtInArena(interrupted: AbortSignal): Promise<number> {
  const scratch = await mkdtemp(join(tmpdir(), 'splat-fighter-'));
  process.env.SPLAT_FIGHTER_DATA = join(scratch, 'data');
  try {
    const video = join(projectFolder, 'public/samples/dorm.mp4');
    const status = await arena([video, '--quality', 'standard', '--out', scratch], interrupted);
    if (status !== 0) return status;
    const target = join(projectFolder, 'public/arenas/dorm');
    await mkdir(target, { recursive: true });
    for (const file of ['manifest.json', 'room.spz', 'cover.jpg']) {
      await copyFile(join(scratch, file), join(target, file));
    }
    return 0;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

function browserScript(script: string): Generator {
  return async (interrupted) => {
    const env = { ...process.env, SPLAT_FIGHTER_BROWSER: await installBrowser() };
    return runTasks([{ name: script, env, command: [process.execPath, script] }], interrupted);
  };
}

const GENERATORS = new Map<string, Generator>([
  ['room', pythonTool('room', 'Blender')],
  ['arena', builtInArena],
  ['bodies', pythonTool('bodies', 'the body model')],
  ['portraits', browserScript('tools/bodies/studio/portraits.ts')],
  ['screenshots', browserScript('tools/screenshots.ts')],
]);

export function generate([name = '']: string[], interrupted: AbortSignal): Promise<number> {
  const generator = GENERATORS.get(name);
  if (generator === undefined) {
    throw new Problem(`Usage: npm run generate -- ${[...GENERATORS.keys()].join('|')}`);
  }
  return generator(interrupted);
}
