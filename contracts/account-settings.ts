/** The parts of `settings.json` that are about people: signing in, mail, and how often they may try. */
import { z } from 'zod';

const count = (usual: number) => z.int().positive().default(usual);

const client = { clientId: z.string().min(1), clientSecret: z.string().min(1) };

export const oauthSettings = z.strictObject({
  github: z.strictObject(client).optional(),
  google: z.strictObject(client).optional(),
  /** Any OpenID Connect provider. `name` stands on its button. */
  oidc: z
    .strictObject({ ...client, name: z.string().min(1), issuer: z.url({ protocol: /^https?$/ }) })
    .optional(),
});

export const mailSettings = z.strictObject({
  url: z.url({
    protocol: /^smtps?$/,
    error: 'It must look like smtps://user:password@mail.example',
  }),
  from: z.string().regex(/@/, 'It must be an email address.'),
});

/** Over all web servers. Signing in counts only failures, per quarter of an hour. */
export const rateSettings = z.strictObject({
  /** For one account from one address. */
  wrongPasswords: count(10),
  /** These two spare an account at an address from which it has signed in before. */
  wrongPasswordsPerAccount: count(50),
  wrongPasswordsPerAddress: count(300),
  /** These are for each address. An invitation needs none of the first. */
  signUpsPerHour: count(100),
  resetsPerHour: count(60),
  reportsPerHour: count(20),
});

export const trustedProxies = z
  .array(z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()], 'It must be an address or a range'))
  .default(['127.0.0.1', '::1']);

export type OAuthSettings = z.infer<typeof oauthSettings>;
