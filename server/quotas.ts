/** How much of the service one account may have. */
import type { Quota } from '#contracts/account.ts';
import { describeBytes } from '#contracts/bytes.ts';
import type { Backend } from './backend.ts';
import type { Prisma } from './generated/client.ts';
import { unfinished } from './jobs/status.ts';
import { Rejection } from './rejection.ts';

const DAY_MS = 24 * 3600_000;

/** A backend, or one whose database is a transaction. */
type Books = Pick<Backend, 'settings'> & { db: Prisma.TransactionClient };

/** An upload on its way counts with its whole size. */
export async function quotaOf(
  { db, settings: { limits } }: Books,
  ownerId: string,
): Promise<{ allowed: Quota; used: Quota }> {
  const today = { ownerId, createdAt: { gt: new Date(Date.now() - DAY_MS) } };
  const sum = { where: { ownerId }, _sum: { bytes: true } } as const;
  const user = await db.user.findUniqueOrThrow({ where: { id: ownerId } });
  const stored = (await db.job.aggregate(sum))._sum.bytes ?? 0n;
  const coming = (await db.upload.aggregate(sum))._sum.bytes ?? 0n;
  const made = await db.job.count({ where: { ...today, id: { equals: db.job.fields.arenaId } } });
  return {
    allowed: {
      bytes: Number(user.quotaBytes ?? limits.accountBytes),
      unfinishedJobs: user.quotaJobs ?? limits.unfinishedJobs,
      uploadsPerDay: user.quotaUploads ?? limits.uploadsPerDay,
    },
    used: {
      bytes: Number(stored + coming),
      unfinishedJobs: await db.job.count({ where: { ownerId, ...unfinished } }),
      uploadsPerDay: made + (await db.upload.count({ where: today })),
    },
  };
}

export async function assertRoomForJob(books: Books, ownerId: string): Promise<void> {
  const { allowed, used } = await quotaOf(books, ownerId);
  if (used.unfinishedJobs >= allowed.unfinishedJobs) {
    throw new Rejection(
      'too-many',
      `The limit is ${allowed.unfinishedJobs} unfinished uploads at a time. Wait for one to finish, or cancel one.`,
    );
  }
}

export async function assertRoomForUpload(books: Books, ownerId: string, bytes: number) {
  const { allowed, used } = await quotaOf(books, ownerId);
  if (used.uploadsPerDay >= allowed.uploadsPerDay) {
    throw new Rejection(
      'too-many',
      `The limit is ${allowed.uploadsPerDay} uploads in 24 hours. Try again later.`,
    );
  }
  if (used.bytes + bytes > allowed.bytes) {
    const left = describeBytes(Math.max(0, allowed.bytes - used.bytes));
    throw new Rejection(
      'too-large',
      `That is ${describeBytes(bytes)}, and your account has ${left} left of its ${describeBytes(allowed.bytes)}. Delete an upload to make room.`,
    );
  }
}
