import { join } from 'node:path';
import { locateEnvironment } from '../launcher/conda.js';

/** The launcher has installed these before anything else runs. */
export function servicesProgram(
  name: 'postgres' | 'initdb' | 'pg_dump' | 'pg_restore' | 'temporal' | 'node',
): string {
  return join(locateEnvironment('toolchain/services.yml').bin, name);
}
