/** The TURN and LiveKit servers that the online tests play through. The site itself needs neither. */
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { installEnvironment } from '../../launcher/conda.js';
import { cacheFolder } from '../../launcher/folders.js';
import { makeOnce } from '../../launcher/once.js';
import { Problem } from '../../launcher/problem.js';
import { findProgram, run } from '../../launcher/programs.js';
import { isDebian, unpackDebian } from './debian.ts';

/** Later releases replace some of their modules, which `go install` refuses. */
const LIVEKIT = 'github.com/livekit/livekit-server/cmd/server@v1.13.5';

export async function installCoturn(): Promise<string> {
  const found = findProgram('turnserver');
  if (found) return found;
  if (isDebian()) return unpackDebian('coturn', ['coturn'], '/usr/bin/turnserver');
  throw new Problem(
    'The online tests need coturn. Install it: brew install coturn, or apt install coturn.',
  );
}

export async function installLiveKit(): Promise<string> {
  const found = findProgram('livekit-server');
  if (found) return found;
  const folder = join(cacheFolder(), 'livekit');
  const label = 'Building the LiveKit server, which takes some minutes';
  await makeOnce({ label, folder, version: LIVEKIT }, async () => {
    const go = join(await installEnvironment('Go', 'toolchain/develop/go.yml'), 'go');
    const scratch = join(folder, 'scratch');
    const { GOROOT: _, ...outer } = process.env;
    const folders = {
      GOBIN: folder,
      GOMODCACHE: join(scratch, 'modules'),
      GOCACHE: join(scratch, 'build'),
    };
    const env = { ...outer, ...folders, CGO_ENABLED: '0', GOTOOLCHAIN: 'local' };
    await run(go, ['install', '-modcacherw', LIVEKIT], { cwd: cacheFolder(), env });
    rmSync(scratch, { recursive: true });
  });
  return join(folder, 'server');
}
