/** What a browser and the site say on the lobby's socket, as JSON. Binary frames are relayed. */
import { z } from 'zod';
import { lobby, lobbyRules, profile, report, standing } from './lobby.ts';

export const SOCKET_PATH = '/api/online';
export const LARGEST_MESSAGE_BYTES = 16_384;
/** A page says something at least this often. */
export const HEARTBEAT_MS = 1000;
/** In one message. */
export const MOST_FED_INPUTS = 3000;

const match = z.int().nonnegative();
const tick = z
  .int()
  .min(0)
  .max(2 ** 24);
const inputs = z.array(z.int().min(0).max(255));

export const signal = z.union([
  z.object({ kind: z.enum(['offer', 'answer']), sdp: z.string().max(6000) }),
  z.object({
    kind: z.literal('candidate'),
    candidate: z.string().max(500),
    sdpMid: z.string().max(20).nullable(),
  }),
]);

const iceServers = z.array(
  z.object({
    urls: z.array(z.string()),
    username: z.string().optional(),
    credential: z.string().optional(),
  }),
);
const iceAccess = z.object({ iceServers, relayOnly: z.boolean() });
/** Without `iceServers`, LiveKit names its own. */
const liveKitAccess = z.object({
  url: z.string(),
  token: z.string(),
  iceServers: iceServers.nullable(),
});

const says = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape });

/** This much of the first message never changes, so that any old tab can be told to reload. */
export const greeting = says('hello', { edition: z.string() });

export const clientMessage = z.discriminatedUnion('type', [
  greeting.extend({
    /** The visitor's secret. Their id is its hash. */
    token: z.string().regex(/^[0-9a-f]{32}$/),
    profile,
  }),
  says('ping', {}),
  says('create', { isPublic: z.boolean(), arena: z.string().max(64) }),
  says('join', { code: z.string().max(300) }),
  says('quick', {}),
  says('leave', {}),
  says('profile', { profile }),
  says('stand', { standing: standing.partial() }),
  says('rule', { rules: lobbyRules.partial(), arena: z.string().max(64).optional() }),
  /** Shows the lobby the private fighter that the visitor has picked, or with null no longer. */
  says('lend', { skinId: z.string().max(40).nullable() }),
  says('prepared', { match, terms: z.string().max(100) }),
  says('report', { match, report }),
  says('access', { match }),
  says('signal', { match, signal }),
  /** A player's own inputs, for spectators. */
  says('feed', { match, first: tick, inputs: inputs.max(MOST_FED_INPUTS) }),
  says('watch', { match, first: z.tuple([tick, tick]) }),
]);

export const ACTIVITIES = ['menu', 'lobby', 'match'] as const;

const hall = z.object({
  online: z.int(),
  /** Some of them. */
  people: z.array(z.object({ id: z.string(), name: z.string(), activity: z.enum(ACTIVITIES) })),
  /** The public ones. */
  lobbies: z.array(
    z.object({
      code: z.string(),
      host: z.string(),
      arena: z.string(),
      members: z.int(),
      firstTo: z.int(),
      hasSeat: z.boolean(),
      isFighting: z.boolean(),
    }),
  ),
});

export const serverMessage = z.discriminatedUnion('type', [
  says('welcome', {
    id: z.string(),
    publicUrl: z.string(),
    hasLiveKit: z.boolean(),
    /** They are still a member of a lobby, which comes next. */
    isInside: z.boolean(),
  }),
  /** The socket closes after it, and must not be opened again. */
  says('farewell', { why: z.enum(['stale', 'replaced', 'full']) }),
  says('pong', {}),
  says('hall', { hall }),
  says('lobby', { lobby }),
  /** The visitor is in no lobby any more, and did not ask for that. */
  says('outside', {}),
  says('refused', { request: z.string(), message: z.string() }),
  /** Either is null where it is not on offer. */
  says('access', { match, ice: iceAccess.nullable(), liveKit: liveKitAccess.nullable() }),
  says('signal', { match, signal }),
  says('feed', { match, first: z.tuple([tick, tick]), inputs: z.tuple([inputs, inputs]) }),
]);

export type Signal = z.infer<typeof signal>;
export type IceAccess = z.infer<typeof iceAccess>;
export type LiveKitAccess = z.infer<typeof liveKitAccess>;
export type Hall = z.infer<typeof hall>;
export type Activity = (typeof ACTIVITIES)[number];
export type ClientMessage = z.infer<typeof clientMessage>;
export type ServerMessage = z.infer<typeof serverMessage>;
export type FromClient<Type> = Extract<ClientMessage, { type: Type }>;
export type FromServer<Type> = Extract<ServerMessage, { type: Type }>;
