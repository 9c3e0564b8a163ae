/** The sample video through the whole workflow. INPUT, if given, is a folder to keep the arena in. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execute, pythonFigures, SAMPLE_VIDEO } from './support/python.ts';

const TRUTH = 'tests/fixtures/dorm';

export function run(keep?: string): Record<string, number> {
  return pythonFigures('room', (scratch) => {
    const [out, data] = [keep ?? join(scratch, 'arena'), join(scratch, 'data')];
    const words = ['arena', SAMPLE_VIDEO, '--quality', 'standard', '--accept-props', '--out', out];
    const env = { ...process.env, SPLAT_FIGHTER_DATA: data };
    execute(process.execPath, ['cli/launcher/main.js', ...words], env);

    const { id } = JSON.parse(readFileSync(join(out, 'report.json'), 'utf8'));
    const job = join(data, 'blobs/jobs', id);
    const unpacked = (folder: string, name: string): string => {
      const file = join(scratch, name);
      execute('node_modules/.bin/splat-transform', ['--quiet', join(folder, 'room.spz'), file]);
      return file;
    };
    const first = unpacked(join(job, 'republish'), 'first.ply');
    return [job, first, join(out, 'manifest.json'), unpacked(out, 'furnished.ply'), TRUTH];
  });
}
