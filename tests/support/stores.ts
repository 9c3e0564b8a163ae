import { rmSync } from 'node:fs';
import { afterAll } from 'vitest';
import { Instance } from '#cli/services/instance.ts';
import { signUp } from '#server/accounts/accounts.ts';
import { openBackend } from '#server/backend.ts';
import { newId } from '#server/ids.ts';
import { newDataFolder } from './data.ts';

/** A PostgreSQL and a Temporal of this test file's own, started as `npm start` starts them. */
export async function startStores(settings = {}) {
  const data = newDataFolder(settings);
  const instance = await Instance.claim(data);
  const where = await instance.startStores(null);
  const backend = openBackend(where);
  afterAll(async () => {
    await backend.close();
    await instance.stop();
    rmSync(data.root, { recursive: true });
  });

  async function addUser(standing = { approval: 'approved' }) {
    const form = { name: 'Member', email: `${newId()}@example.test`, password: 'long enough' };
    const user = await signUp(backend, form, newId());
    await backend.db.user.update({ where: { id: user.id }, data: standing });
    return { ...user, ...standing };
  }

  return { data, where, backend, supervisor: instance.supervisor, addUser };
}
