/** The built site on real stores, with no worker, so that jobs stay as a test has put them. */
import { rmSync } from 'node:fs';
import { secret } from '#cli/services/data-folder.ts';
import { Instance } from '#cli/services/instance.ts';
import { freePort, LOOPBACK } from '#cli/services/ports.ts';
import { buildSite, localUrl, startSite } from '#cli/services/site.ts';
import { openBackend } from '#server/backend.ts';
import { sessionCookieFor } from '#server/web/session-cookie.ts';
import { newDataFolder } from './data.ts';

export async function startBareSite(settings = {}) {
  const data = newDataFolder(settings);
  const instance = await Instance.claim(data);
  const [where, build] = await Promise.all([instance.startStores(null), buildSite()]);
  const port = await freePort();
  const url = localUrl(LOOPBACK, port);
  await startSite(instance.supervisor, {
    data,
    where,
    build,
    address: { host: LOOPBACK, port, url },
  });
  const backend = openBackend(where);
  return {
    ...{ url, build, backend, data },
    cookieOf: (user) => sessionCookieFor(user, secret(data, 'sessions')),
    async stop() {
      await backend.close();
      await instance.stop();
      rmSync(data.root, { recursive: true });
    },
  };
}
