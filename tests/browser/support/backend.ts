import { layOut } from '#cli/services/data-folder.ts';
import { findRunning } from '#cli/services/instance.ts';
import { openBackend } from '#server/backend.ts';

export const testData = () => layOut(process.env.SPLAT_FIGHTER_TEST_DATA);

/** Lends `use` the stores of the site under test. */
export async function withBackend(use) {
  const backend = openBackend(findRunning(testData()).where);
  try {
    return await use(backend);
  } finally {
    await backend.close();
  }
}
