import { installReconstruction } from '../toolchain/reconstruction.ts';
import { installVisionWithModels, NO_DOWNLOADS } from '../toolchain/vision.ts';
import { runTask, type Task } from './foreground.ts';
import { installBrowser } from './toolchain/browser.ts';

export async function bench(words: string[], interrupted: AbortSignal): Promise<number> {
  const { env } = await installReconstruction();
  if (words[0] === 'room') await installVisionWithModels();
  if (['invitation', 'frame', 'arenas'].includes(words[0] ?? ''))
    env.SPLAT_FIGHTER_BROWSER = await installBrowser();
  const task: Task = {
    name: 'bench',
    env: { ...env, ...NO_DOWNLOADS },
    command: [process.execPath, 'tests/bench/main.ts', ...words],
  };
  return (await runTask(task, interrupted)) ? 0 : 1;
}
