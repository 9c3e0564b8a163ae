/** How tests start Chromium: without a GPU, and without a word to any host but loopback. */
import type { LaunchOptions } from '@playwright/test';

/** On Linux, Mesa's llvmpipe draws splats several times faster than Chromium's own fallback. */
const MESA = ['--use-gl=angle', '--use-angle=gl-egl', '--ignore-gpu-blocklist', '--enable-gpu'];

/** Leads to loopback, but to a browser it is a site like any other: not a secure context. */
export const NAME_ON_THE_NETWORK = 'fight.test';

export const launchOptions: LaunchOptions = {
  executablePath: process.env.SPLAT_FIGHTER_BROWSER,
  // Without a UTF-8 locale, as in a bare container, it cannot open a file with an accent in its name.
  env: { ...process.env, EGL_PLATFORM: 'surfaceless', LC_ALL: 'C.UTF-8' },
  args: [
    ...(process.platform === 'linux' ? MESA : []),
    '--enable-unsafe-swiftshader',
    '--disable-quic',
    `--host-resolver-rules=MAP ${NAME_ON_THE_NETWORK} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
  ],
};
