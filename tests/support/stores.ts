import { rmSync } from 'node:fs';
import { afterAll } from 'vitest';
import { Instance } from '#cli/services/instance.ts';
import { signedIn } from '#server/accounts/accounts.ts';
import { hashPassword } from '#server/accounts/passwords.ts';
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

  let passwordHash = '';
  async function addUser(standing = { approval: 'approved' }) {
    passwordHash ||= await hashPassword('long enough');
    const person = { id: newId(), name: 'Member', email: `${newId()}@example.test`, passwordHash };
    return signedIn(await backend.db.user.create({ data: { ...person, ...standing } }));
  }

  return { data, where, backend, supervisor: instance.supervisor, addUser };
}
