import { pythonFigures, SAMPLE_VIDEO } from './support/python.ts';

export function run(input = SAMPLE_VIDEO): Record<string, number> {
  return pythonFigures('poses', () => [input]);
}
