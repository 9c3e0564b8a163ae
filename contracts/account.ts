import { z } from 'zod';
import type { Provider } from './account-providers.ts';
import { plainText } from './names.ts';

export const SHORTEST_PASSWORD = 8;
export const LONGEST_ACCOUNT_NAME = 40;

/** Phones capitalise the first letter and add a space after a suggestion. */
export const email = z
  .string('Enter an email address.')
  .trim()
  .toLowerCase()
  .max(254)
  // Without what would let one address be read as a list of several.
  .regex(/^[^\s\p{C}@,;<>"()]+@[^\s\p{C}@,;<>"()]+$/u, 'That does not look like an email address.');

export const accountName = plainText('Enter a name.', LONGEST_ACCOUNT_NAME, 'A name');

export const newPassword = z
  .string('Enter a password.')
  .min(SHORTEST_PASSWORD, `A password needs at least ${SHORTEST_PASSWORD} characters.`)
  .max(1000, 'A password has at most 1,000 characters.');

export const newAccount = z.object({ name: accountName, email, password: newPassword });

export const givenPassword = z
  .string('Enter your current password.')
  .max(1000, 'A password has at most 1,000 characters.');

export const credentials = z.object({ email, password: givenPassword });

export const passwordChange = z.object({
  current: givenPassword.optional(),
  password: newPassword,
});
export const resetRequest = z.object({ email });
export const passwordReset = z.object({ password: newPassword });

/** A site that sends no mail does not ask about notices. */
export const profileChange = z.object({
  name: accountName,
  notices: z.enum(['mail', 'site'], 'Choose whether to get mail.').optional(),
});

/** The password, or for an account without one its email. */
export const accountDeletion = z.object({ confirmation: givenPassword });

/** What the cookie holds. */
export const session = z.object({ id: z.string(), sessionEpoch: z.int() });

export const role = z.enum(['member', 'admin']);
export const approval = z.enum(['pending', 'approved', 'rejected', 'suspended']);

/** Who is signed in. */
export const viewer = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string(),
  role,
  approval,
  /** What the admin who rejected or suspended them wrote. */
  approvalNote: z.string().nullable(),
});

/** An account as its holder sees it. */
export interface Profile {
  name: string;
  email: string;
  hasPassword: boolean;
  sessionEpoch: number;
  /** Null where the site sends no mail. */
  wantsMail: boolean | null;
  providers: (Provider & { isConnected: boolean })[];
}

/** How much of the service an account has, and has used. */
export interface Quota {
  bytes: number;
  unfinishedJobs: number;
  uploadsPerDay: number;
}

export type Session = z.infer<typeof session>;
export type Role = z.infer<typeof role>;
export type Viewer = z.infer<typeof viewer>;
