import { issueSetupToken } from '#server/accounts/setup.ts';
import type { Backend } from '#server/backend.ts';

/** Any number that nothing else locks. */
const SETUP_LOCK = 72707370;

export const setupLink = (url: string, token: string): string =>
  `Become its first admin (works once): ${url}/setup/${token}`;

/** Null once there is an admin. One of several web servers leaves another's link standing. */
export function offerSetup(backend: Backend, url: string, isOneOfSeveral: boolean) {
  return backend.db.$transaction(
    async (rows) => {
      await rows.$executeRaw`SELECT pg_advisory_xact_lock(${SETUP_LOCK})`;
      const admins = await rows.user.count({ where: { role: 'admin' } });
      if (isOneOfSeveral && admins === 0 && (await rows.setupToken.count()) > 0) {
        return 'It has no admin yet. Use the link that was printed first, or: splat-fighter admin-link';
      }
      const token = await issueSetupToken(backend);
      return token && setupLink(url, token);
    },
    { maxWait: 60_000, timeout: 60_000 },
  );
}
