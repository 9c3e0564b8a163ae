import { z } from 'zod';

export const SHORTEST_PASSWORD = 8;

/** Phones capitalise the first letter and add a space after a suggestion. */
export const email = z.string().trim().toLowerCase().max(254);

export const newAccount = z.object({
  name: z.string().trim().min(1, 'Enter a name.').max(40, 'A name has at most 40 characters.'),
  email: email.regex(/^[^\s@]+@[^\s@]+$/, 'That does not look like an email address.'),
  password: z
    .string()
    .min(SHORTEST_PASSWORD, `A password needs at least ${SHORTEST_PASSWORD} characters.`)
    .max(1000, 'A password has at most 1,000 characters.'),
});

export const credentials = z.object({ email, password: z.string().max(1000) });

/** Who is signed in. */
export const viewer = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string(),
  role: z.enum(['member', 'admin']),
  approval: z.enum(['pending', 'approved', 'rejected']),
});

export type Viewer = z.infer<typeof viewer>;
