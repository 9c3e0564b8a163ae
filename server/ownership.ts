import type { Viewer } from '#contracts/account.ts';

/** Admins look after what the command line made. They do not see into members' rooms. */
export function ownedBy(viewer: Viewer | null): { OR: { ownerId: string | null }[] } {
  if (viewer === null) return { OR: [] };
  const own = { ownerId: viewer.id };
  return { OR: viewer.role === 'admin' ? [own, { ownerId: null }] : [own] };
}

export function owns(viewer: Viewer | null, thing: { ownerId: string | null }): boolean {
  return ownedBy(viewer).OR.some(({ ownerId }) => ownerId === thing.ownerId);
}

/** A filter for the arenas and fighters that others may see, as far as an admin has a say. */
export const IN_GOOD_STANDING = {
  takenDown: null,
  OR: [{ ownerId: null }, { owner: { approval: 'approved', deletedAt: null } as const }],
};
