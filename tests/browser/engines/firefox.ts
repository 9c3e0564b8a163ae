/** A stock Firefox, without a driver: it opens one page, which answers through `dump`. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { installFirefox } from '#cli/develop/toolchain/firefox.ts';
import { tether } from '#cli/launcher/programs.js';

const PREFERENCES = {
  'browser.dom.window.dump.enabled': true,
  'dom.max_script_run_time': 0,
  // With no name to look up and no proxy to ask, whatever a later version adds stays at home too.
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'browser.newtabpage.enabled': false,
  'browser.region.network.url': '',
  'browser.safebrowsing.downloads.enabled': false,
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'browser.shell.checkDefaultBrowser': false,
  'browser.startup.homepage_override.mstone': 'ignore',
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.usage.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.getAddons.cache.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'termsofuse.bypassNotification': true,
  'toolkit.telemetry.server': '',
};

const ENVIRONMENT = {
  // Firefox then aborts rather than connect to a public address.
  MOZ_DISABLE_NONLOCAL_CONNECTIONS: '1',
  MOZ_CRASHREPORTER_DISABLE: '1',
  DBUS_SESSION_BUS_ADDRESS: 'disabled:',
  DBUS_SYSTEM_BUS_ADDRESS: 'disabled:',
};

/** What follows `prefix` on the first line that the page dumps with it. */
export async function askFirefox(url: string, prefix: string): Promise<string> {
  const program = await installFirefox();
  const profile = await mkdtemp(join(tmpdir(), 'splat-fighter-firefox-'));
  const preferences = Object.entries(PREFERENCES).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
  );
  await writeFile(join(profile, 'user.js'), preferences);
  const firefox = spawn(program, ['--headless', '--no-remote', '--profile', profile, url], {
    env: { PATH: process.env.PATH, HOME: profile, ...ENVIRONMENT },
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: true,
  });
  try {
    await once(firefox, 'spawn');
    const release = tether(Number(firefox.pid), 'SIGKILL');
    const closed = once(firefox, 'close');
    let complaints = '';
    firefox.stderr.on('data', (text) => {
      complaints += text;
    });
    let answer: string | undefined;
    for await (const line of createInterface(firefox.stdout)) {
      if (!line.startsWith(prefix)) continue;
      answer = line.slice(prefix.length);
      process.kill(-Number(firefox.pid), 'SIGKILL');
    }
    await closed;
    release();
    if (answer === undefined) throw new Error(`${program} ended without an answer.\n${complaints}`);
    return answer;
  } finally {
    await rm(profile, { recursive: true, force: true, maxRetries: 3 });
  }
}
