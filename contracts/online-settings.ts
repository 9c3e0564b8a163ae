/** The `online` part of `settings.json`. With none of it, matches go directly or through the site. */
import { z } from 'zod';

const address = (pattern: RegExp, example: string) =>
  z.string().trim().regex(pattern, `It must look like ${example}`);

const cap = (usual: number) => z.int().positive().default(usual);

const onlineLimits = z.strictObject({
  lobbies: cap(200),
  /** In a lobby, besides its two players. */
  spectators: z.int().nonnegative().default(8),
  /** These two are for each web server. */
  connections: cap(2000),
  connectionsPerAddress: cap(32),
  /** These three are for each address, over all web servers. */
  lobbiesPerHour: cap(60),
  wrongCodesPerMinute: cap(10),
  credentialsPerHour: cap(240),
  /** From each player. A match needs under half of it. */
  relayBytesPerSecond: cap(8000),
});

export const onlineSettings = z.strictObject({
  enabled: z.boolean().default(true),
  stunUrls: z.array(address(/^stuns?:[^\s/]+$/, 'stun:stun.example:3478')).default([]),
  turn: z
    .strictObject({
      urls: z.array(address(/^turns?:[^\s/]+$/, 'turn:turn.example:3478')).min(1),
      /** coturn's `static-auth-secret`. */
      secret: z.string().min(1),
      /** Every WebRTC link goes through it. */
      relayOnly: z.boolean().default(false),
    })
    .optional(),
  livekit: z
    .strictObject({
      /** As browsers reach it. */
      url: address(/^wss?:\/\/\S+$/, 'wss://livekit.example'),
      apiKey: z.string().min(1),
      apiSecret: z.string().min(1),
      /** Unless it is set up otherwise, LiveKit names public STUN servers. */
      namesIceServers: z.boolean().default(false),
    })
    .optional(),
  limits: onlineLimits.prefault({}),
});

export type OnlineSettings = z.infer<typeof onlineSettings>;
