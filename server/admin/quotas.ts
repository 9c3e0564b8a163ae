import type { Viewer } from '#contracts/account.ts';
import { GIGABYTE, quotaForm } from '#contracts/admin.ts';
import type { Backend } from '../backend.ts';
import { parseOrReject } from '../rejection.ts';
import { actAsAdmin } from './authority.ts';
import { requireUser } from './members.ts';

/** A quota below what is in use stops new uploads, and removes nothing. */
export async function setQuota(
  backend: Backend,
  viewer: Viewer | null,
  id: unknown,
  form: unknown,
) {
  await actAsAdmin(backend, viewer, async (rows) => {
    const user = await requireUser(rows, id);
    const { gigabytes, unfinishedJobs, uploadsPerDay } = parseOrReject(quotaForm, form);
    await rows.user.update({
      where: { id: user.id },
      data: {
        quotaBytes: gigabytes === null ? null : Math.round(gigabytes * GIGABYTE),
        quotaJobs: unfinishedJobs,
        quotaUploads: uploadsPerDay,
      },
    });
    const given = [
      gigabytes !== null && `${gigabytes} GB`,
      unfinishedJobs !== null && `${unfinishedJobs} unfinished at a time`,
      uploadsPerDay !== null && `${uploadsPerDay} a day`,
    ];
    const detail = given.filter(Boolean).join(', ') || 'The usual ones';
    return [{ action: 'quota', userId: user.id, detail }];
  });
}
