import { installReconstruction } from '../toolchain/reconstruction.ts';
import { runTask, type Task } from './foreground.ts';
import { installBrowser } from './toolchain/browser.ts';

/** `npm run shell [-- COMMAND]`: a shell, or one command, with the project's own tools. */
export async function shell(words: string[], interrupted: AbortSignal): Promise<number> {
  const { env } = await installReconstruction();
  env.SPLAT_FIGHTER_BROWSER = await installBrowser();
  const command: Task['command'] = words.length ? ['env', ...words] : [env.SHELL || 'sh'];
  return (await runTask({ name: 'shell', env, command }, interrupted)) ? 0 : 1;
}
