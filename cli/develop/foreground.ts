import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { projectFolder } from '../launcher/folders.js';
import { say } from '../launcher/status-line.js';

export interface Task {
  name: string;
  command: [program: string, ...args: string[]];
  env?: NodeJS.ProcessEnv;
}

export function packageProgram(name: string): string {
  return join(projectFolder, 'node_modules/.bin', name);
}

/** Runs a task on the user's terminal and says whether it passed. */
export function runTask({ command, env }: Task, interrupted: AbortSignal): Promise<boolean> {
  interrupted.throwIfAborted();
  const [program, ...args] = command;
  const child = spawn(program, args, { cwd: projectFolder, env, stdio: 'inherit' });
  interrupted.addEventListener('abort', () => child.kill('SIGINT'));
  return new Promise((resolve, reject) => {
    child.once('error', reject).once('exit', (status) => resolve(status === 0));
  });
}

/** Runs them all, also after a failure, and returns the exit status. */
export async function runTasks(tasks: Task[], interrupted: AbortSignal): Promise<number> {
  const lines: string[] = [];
  let status = 0;
  for (const task of tasks) {
    say(`\n── ${task.name}`);
    const began = Date.now();
    const passed = await runTask(task, interrupted);
    lines.push(`${passed ? '✓' : '✗'} ${task.name} (${Math.round((Date.now() - began) / 1000)} s)`);
    if (!passed) status = 1;
  }
  say(`\n${lines.join('\n')}`);
  return status;
}
