/** The OAuth providers of `settings.json`, as next-auth wants them. */
import type { Provider } from 'next-auth/providers';
import GitHub from 'next-auth/providers/github';
import Google from 'next-auth/providers/google';
import type { OAuthSettings } from '#contracts/account-settings.ts';

export function oauthProviders({ github, google, oidc }: OAuthSettings): Provider[] {
  const providers: Provider[] = [];
  if (github) providers.push(GitHub({ ...github, checks: ['pkce', 'state'] }));
  if (google) providers.push(Google({ ...google, checks: ['pkce', 'state', 'nonce'] }));
  if (oidc) {
    const checks = ['pkce' as const, 'state' as const, 'nonce' as const];
    // An ID token need not hold the email. The userinfo endpoint must.
    providers.push({ ...oidc, id: 'oidc', type: 'oidc', checks, idToken: false });
  }
  return providers;
}
