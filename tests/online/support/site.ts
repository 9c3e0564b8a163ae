/** One site for the whole run, started as `npm start` does it, with no settings for online play. */
import { rmSync } from 'node:fs';
import { launchSite } from '../../support/command.ts';
import { newDataFolder } from '../../support/data.ts';

export default async function startSite() {
  const data = newDataFolder();
  const site = await launchSite(data);
  await site.printed(/Ready to turn|site stays up/);
  process.env.SPLAT_FIGHTER_TEST_URL = site.url;
  process.env.SPLAT_FIGHTER_TEST_DATA = data.root;
  return async () => {
    await site.stop();
    rmSync(data.root, { recursive: true });
  };
}
