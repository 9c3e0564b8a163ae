/** What the admins' lists share. */
import { ADMIN_PAGE } from '#contracts/admin.ts';
import type { Prisma } from '../generated/client.ts';

export const PERSON = { select: { id: true, name: true, email: true } } as const;

/** A page past the end is the last one, as happens once all on it has been dealt with. */
export async function pageOf<Item>(
  wanted: number,
  total: number,
  read: (window: { skip: number; take: number }) => Promise<Item[]>,
) {
  const page = Math.max(1, Math.min(wanted, Math.ceil(total / ADMIN_PAGE)));
  return { items: await read({ skip: (page - 1) * ADMIN_PAGE, take: ADMIN_PAGE }), page, total };
}

/** Prisma hands `%` and `_` on as wildcards. */
export function containing(text: string) {
  return { contains: text.replace(/[\\%_]/g, '\\$&'), mode: 'insensitive' } as const;
}

export function personMatching(text: string): Prisma.UserWhereInput {
  return { OR: [{ id: text }, { name: containing(text) }, { email: containing(text) }] };
}
