/** Debian's packages, unpacked into the cache: no root, no service, and no change to the system. */
import { existsSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { cacheFolder } from '../../launcher/folders.js';
import { makeOnce } from '../../launcher/once.js';
import { run } from '../../launcher/programs.js';

export function isDebian(): boolean {
  const file = '/etc/os-release';
  return existsSync(file) && /^ID="?debian"?$/m.test(readFileSync(file, 'utf8'));
}

const wrapperOf = (path: string): string => `#!/bin/sh
root="$(dirname "$0")/root"
for folder in "$root"/lib/*-linux-gnu "$root"/usr/lib/*-linux-gnu; do
  export LD_LIBRARY_PATH="$folder:$folder/pulseaudio\${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
  export LIBGL_DRIVERS_PATH="$folder/dri:/usr/lib/$(basename "$folder")/dri"
done
export __EGL_VENDOR_LIBRARY_DIRS="$root/usr/share/glvnd/egl_vendor.d:/usr/share/glvnd/egl_vendor.d"
exec "$root${path}" "$@"
`;

/** `path` is where the packages would put the program. Returns a script that runs it. */
export async function unpackDebian(
  name: string,
  packages: string[],
  path: string,
): Promise<string> {
  const folder = join(cacheFolder(), basename(path));
  const program = join(folder, basename(path));
  await makeOnce({ label: `Installing ${name}`, folder, version: packages.join() }, async () => {
    const apt = join(folder, 'apt');
    rmSync(folder, { recursive: true, force: true });
    for (const part of ['lists', 'archives']) {
      mkdirSync(join(apt, part, 'partial'), { recursive: true });
    }
    const own = [`Dir::State::Lists=${apt}/lists`, `Dir::Cache=${apt}`, 'Debug::NoLocking=1'];
    const aptGet = (...args: string[]) =>
      run('apt-get', [...args, ...own.flatMap((option) => ['-o', option])]);
    await aptGet('update');
    // Fetches only what the system lacks.
    await aptGet('install', '--download-only', '--yes', '--no-install-recommends', ...packages);
    for (const archive of globSync('archives/*.deb', { cwd: apt })) {
      await run('dpkg-deb', ['--extract', join(apt, archive), join(folder, 'root')]);
    }
    rmSync(apt, { recursive: true });
    writeFileSync(program, wrapperOf(path), { mode: 0o755 });
  });
  return program;
}
