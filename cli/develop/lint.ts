import { installPython } from '../toolchain/reconstruction.ts';
import { packageProgram, runTasks } from './foreground.ts';

const TYPESCRIPT = 'activities app cli components contracts game server workflows'.split(' ');

export async function lint(_: string[], interrupted: AbortSignal): Promise<number> {
  const { python, env } = await installPython();
  return runTasks(
    [
      { name: 'Biome', command: [packageProgram('biome'), 'ci', '--error-on-warnings'] },
      { name: 'ruff', command: [python, '-m', 'ruff', 'check'] },
      { name: 'ruff format', command: [python, '-m', 'ruff', 'format', '--check'] },
      { name: 'tsc', command: [packageProgram('tsc')] },
      { name: 'mypy', env, command: [python, '-m', 'mypy'] },
      { name: 'import rules', command: [packageProgram('depcruise'), ...TYPESCRIPT] },
    ],
    interrupted,
  );
}
