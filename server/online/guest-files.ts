/** What a pass opens. All is read from the database for each request, so any web server agrees. */
import { createHash } from 'node:crypto';
import { codeIn } from '#contracts/lobby.ts';
import { findArenaFile } from '../arenas/catalogue.ts';
import type { Backend } from '../backend.ts';
import { findFighterFile } from '../fighters/catalogue.ts';
import { findLender } from './lending.ts';
import { readLobbies } from './lobbies.ts';
import { LONGEST_ABSENCE_MS } from './lobby/upkeep.ts';
import { wereSeenWithin } from './presence.ts';

export interface GuestFile {
  readonly pass: string;
  readonly alias: string;
  readonly file: string;
}

/** The blob's key. Null for any fault, so that it tells nobody which lobbies exist. */
export async function findGuestFile(
  backend: Backend,
  { pass, alias, file }: GuestFile,
): Promise<string | null> {
  const code = codeIn(pass.split('-')[0] ?? '');
  const [lobby] = code === null ? [] : await readLobbies(backend, [code]);
  const [holderId] = Object.entries(lobby?.passes ?? {}).find(([, it]) => isSame(it, pass)) ?? [];
  const loan = lobby?.loans.find((it) => it.alias === alias);
  if (holderId === undefined || loan === undefined) return null;
  // Nobody keeps time in a lobby whose members have all closed their tabs.
  if (!(await wereSeenWithin(backend, [holderId, loan.lenderId], LONGEST_ABSENCE_MS))) return null;

  const { session, thing } = loan;
  const lender = await findLender(backend, session, thing);
  if (lender === null) return null;
  return thing.kind === 'arena'
    ? findArenaFile(backend, lender, { id: thing.id, revision: thing.revision, file })
    : findFighterFile(backend, lender, thing.id, file);
}

/** By their hashes, so that the time it takes says nothing of either. */
function isSame(one: string, other: string): boolean {
  const hash = (text: string): string => createHash('sha256').update(text).digest('hex');
  return hash(one) === hash(other);
}
