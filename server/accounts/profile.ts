/** What people see and change of their own account, whatever their standing. */
import { type Profile, profileChange, type Viewer } from '#contracts/account.ts';
import type { Backend } from '../backend.ts';
import { parseOrReject } from '../rejection.ts';
import { ownAccount } from './accounts.ts';
import { providersOf } from './identities.ts';

export async function profileOf(backend: Backend, viewer: Viewer | null): Promise<Profile> {
  const user = await ownAccount(backend, viewer);
  const identities = await backend.db.identity.findMany({ where: { userId: user.id } });
  return {
    name: user.name,
    email: user.email,
    hasPassword: user.passwordHash !== null,
    sessionEpoch: user.sessionEpoch,
    wantsMail: backend.settings.mail ? user.wantsMail : null,
    providers: providersOf(backend).map(({ id, name, key }) => ({
      id,
      name,
      isConnected: identities.some(({ provider }) => provider === key),
    })),
  };
}

export async function changeProfile(backend: Backend, viewer: Viewer | null, form: unknown) {
  const { id } = await ownAccount(backend, viewer);
  const { name, notices } = parseOrReject(profileChange, form);
  const wantsMail = notices === undefined ? undefined : notices === 'mail';
  await backend.db.user.update({ where: { id }, data: { name, wantsMail } });
}
