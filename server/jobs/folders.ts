import type { Job } from '../generated/client.ts';

/** All that any job makes for an arena or a fighter lies under this key, and goes when that does. */
export function arenaFolder(arenaId: string): string {
  return `jobs/${arenaId}`;
}

export function jobFolder({ id, arenaId }: Pick<Job, 'id' | 'arenaId'>): string {
  return id === arenaId ? arenaFolder(id) : `${arenaFolder(arenaId)}/changes/${id}`;
}

/** Where the command line puts its copy of what it was given. */
export const sourceKey = (id: string): string => `${arenaFolder(id)}/source`;
