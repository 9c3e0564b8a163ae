/** Signing in through an OAuth provider, as the pages see it. */
import { z } from 'zod';

export const providerId = z.enum(['github', 'google', 'oidc'], 'There is no such provider.');

export interface Provider {
  id: z.infer<typeof providerId>;
  name: string;
}

/** An address carries only the key, so that no link can put words of its own on a page. */
export const PROVIDER_PROBLEMS = {
  'email-taken':
    'There is already an account with that email. Sign in as you did before, then connect the provider on your account page.',
  'no-email':
    'The provider gave no email address. Allow it to share one, or create an account with a password.',
  'too-many': 'Too many accounts were made from your network. Try again in an hour.',
  'in-use': 'That sign-in already belongs to another account here.',
  failed: 'Signing in did not go through. Try again.',
} as const;

export type ProviderProblem = keyof typeof PROVIDER_PROBLEMS;

export function describeProblem(key: unknown): string | null {
  if (key === undefined) return null;
  const isKnown = typeof key === 'string' && Object.hasOwn(PROVIDER_PROBLEMS, key);
  return PROVIDER_PROBLEMS[isKnown ? (key as ProviderProblem) : 'failed'];
}
