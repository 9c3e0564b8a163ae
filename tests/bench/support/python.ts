import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const SAMPLE_VIDEO = 'public/samples/dorm.mp4';

export function execute(program: string, words: string[], env = process.env): void {
  execFileSync(program, words, { env, stdio: ['ignore', 'ignore', 'inherit'] });
}

/** Runs a module of `splat_fighter.bench`, whose last argument is the file for its figures. */
export function pythonFigures(
  module: string,
  prepare: (scratch: string) => string[],
): Record<string, number> {
  const scratch = mkdtempSync(join(tmpdir(), 'splat-fighter-'));
  const figures = join(scratch, 'figures.json');
  try {
    execute('python', ['-m', `splat_fighter.bench.${module}`, ...prepare(scratch), figures]);
    return JSON.parse(readFileSync(figures, 'utf8'));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
