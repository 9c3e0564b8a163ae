import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export async function run(input = 'public/samples/dorm.mp4'): Promise<Record<string, number>> {
  const scratch = mkdtempSync(join(tmpdir(), 'splat-fighter-'));
  const figures = join(scratch, 'figures.json');
  try {
    execFileSync('python', ['-m', 'splat_fighter.bench.train', input, '--json', figures], {
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    return JSON.parse(readFileSync(figures, 'utf8'));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
