/** A Firefox for the test that compares engines: the user's own, or else one in the cache. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { installEnvironment } from '../../launcher/conda.js';
import { Problem } from '../../launcher/problem.js';
import { findProgram, isProgram } from '../../launcher/programs.js';

const ON_A_MAC = '/Applications/Firefox.app/Contents/MacOS/firefox';
/** Ubuntu's `firefox` starts this snap, which cannot see a profile in the temporary folder. */
const SNAP = '/snap/bin/firefox';

const WRAPPER = `#!/bin/sh
bin="$(dirname "$0")"
export LD_LIBRARY_PATH="$bin/FirefoxApp:$bin/../lib"
exec "$bin/FirefoxApp/firefox" "$@"
`;

export async function installFirefox(): Promise<string> {
  const found =
    process.env.SPLAT_FIGHTER_FIREFOX ||
    findProgram('firefox-esr', ...(isProgram(SNAP) ? [] : ['firefox'])) ||
    [ON_A_MAC].find(isProgram);
  if (found) return found;
  if (process.platform !== 'linux') {
    throw new Problem(
      'The browser tests need Firefox. Install it (brew install --cask firefox), or set ' +
        'SPLAT_FIGHTER_FIREFOX to its program.',
    );
  }
  const bin = await installEnvironment('Firefox', 'toolchain/develop/firefox.yml');
  const program = join(bin, 'firefox-with-libraries');
  writeFileSync(program, WRAPPER, { mode: 0o755 });
  return program;
}
