/** A lobby as the database holds it: what its members see, and what only the site may know. */
import { z } from 'zod';
import { session } from './account.ts';
import { skin } from './fighter.ts';
import { lobby } from './lobby.ts';

const lent = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('arena'), id: z.string(), revision: z.int() }),
  skin.extend({ kind: z.literal('fighter') }),
]);

/** A private arena or fighter that a member lets the others see. */
const loan = z.object({
  /** Guests know the thing by this. Its own id would open it, once it was made unlisted. */
  alias: z.string(),
  lenderId: z.string(),
  /** The lender's, so that whatever ends it ends the loan. */
  session,
  thing: lent,
});

export const storedLobby = lobby.extend({
  loans: z.array(loan),
  /** By the members' ids. Each opens the loans' files. */
  passes: z.record(z.string(), z.string()),
});

export type Lent = z.infer<typeof lent>;
export type Loan = z.infer<typeof loan>;
export type StoredLobby = z.infer<typeof storedLobby>;
