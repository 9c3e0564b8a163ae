/** A lobby, as its members see it. */
import { z } from 'zod';
import { skin } from './fighter.ts';
import { arenaListing } from './listing.ts';
import { tidyName } from './names.ts';
import { ROUND_SECONDS, ROUNDS_TO_WIN } from './preferences.ts';

export const LOBBY_VERSION = 2;

/** Without vowels, so that no code is a word, and without what is easily misread. */
export const CODE_ALPHABET = 'BCDFGHJKMNPQRSTVWXZ23456789';
export const CODE_LENGTH = 6;
export const SET_LENGTHS = [1, 2, 3, 5] as const;
/** A player who is not heard for longer than this forfeits. */
export const LONGEST_DROP_MS = 10_000;

/** From a code or a whole invitation, as people type and paste them. Null if it is neither. */
export function codeIn(text: string): string | null {
  const last =
    text
      .trim()
      .replace(/[?#].*/, '')
      .replace(/[/.,)]+$/, '')
      .split('/')
      .at(-1) ?? '';
  const code = last.replace(/[\s-]/g, '').toUpperCase();
  return new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`).test(code) ? code : null;
}

const side = z.literal([0, 1]);
const pair = <Item extends z.ZodType>(item: Item) => z.tuple([item, item]);
/** Milliseconds since 1970, on a web server's clock. */
const moment = z.number();

/** What a visitor brings to any lobby. */
export const profile = z.object({
  name: z.string().max(200).transform(tidyName).pipe(z.string().min(1, 'Pick a name.')),
  fighter: z.string().max(40),
  /** Of a custom fighter to wear. */
  skinId: z.string().max(40).nullish(),
  /** Of the screen. Null for either. */
  side: side.nullable(),
  hidesAddress: z.boolean(),
});

/** The same, as the site has looked it up. */
const bearing = profile.omit({ skinId: true }).extend({ skin: skin.nullish() });

export const standing = z.object({
  /** Otherwise they only watch. */
  wantsToPlay: z.boolean(),
  isReady: z.boolean(),
  /** The share of the arena that they have downloaded. */
  loaded: z.number().min(0).max(1),
});

export const member = z.object({
  id: z.string(),
  ...bearing.shape,
  ...standing.shape,
  /** Sets won in a row. */
  streak: z.int(),
  awaySince: moment.nullable(),
});

export const lobbyRules = z.object({
  isPublic: z.boolean(),
  /** Matches that win a set. */
  firstTo: z.literal(SET_LENGTHS),
  roundsToWin: z.literal(ROUNDS_TO_WIN),
  roundSeconds: z.literal(ROUND_SECONDS),
  /** Otherwise both give way after a set, if others are waiting. */
  winnerStays: z.boolean(),
});

/** What a player says of a match. */
export const report = z.discriminatedUnion('how', [
  z.object({
    how: z.literal('fought'),
    winner: z.union([side, z.literal('draw')]),
    ticks: z.int().nonnegative(),
    checksum: z.int().nonnegative(),
  }),
  // `resumed` takes back a `silence`.
  z.object({ how: z.enum(['conceded', 'silence', 'resumed', 'desync', 'not-loaded']) }),
]);

const contender = member.pick({ id: true, name: true, fighter: true, skin: true, side: true });

export const lobbyMatch = z.object({
  /** Counts the lobby's matches. */
  number: z.int(),
  /** In the sim's order. */
  players: pair(contender),
  /** One of them asked for it, so no direct link is tried. */
  hidesAddresses: z.boolean(),
  hasBegun: z.boolean(),
  /** When it last came a step nearer to beginning. */
  since: moment,
  /** A hash of what each has loaded, once they have. */
  terms: pair(z.string().nullable()),
  reports: pair(z.object({ report, at: moment }).nullable()),
});

export const ENDINGS = [
  'fought',
  'conceded',
  'forfeit',
  // After these, the match does not count.
  'desync',
  'no-link',
  'not-loaded',
  'cancelled',
  'other-terms',
] as const;

export const matchResult = z.object({
  number: z.int(),
  players: pair(contender),
  how: z.enum(ENDINGS),
  winner: z.union([side, z.literal('draw')]).nullable(),
  /** Who gave up, dropped out or did not load. */
  culprit: side.nullable(),
  /** In the set, this match included. */
  wins: pair(z.int()),
  isSetOver: z.boolean(),
});

export const lobby = z.object({
  version: z.literal(LOBBY_VERSION),
  code: z.string(),
  /** Counts the changes. */
  revision: z.int(),
  hostId: z.string(),
  /** Its `url` names one revision. A private one is lent by the host. */
  arena: arenaListing,
  rules: lobbyRules,
  /** Then strangers may be in it, or know its code, so nothing private is ever lent to it. */
  hasBeenPublic: z.boolean(),
  /** The queue: the first two who want to play are next. */
  members: z.array(member),
  /** Matches won in the running set, by the ids of its players. */
  wins: z.record(z.string(), z.int()),
  /** Since when these two, by their ids, have kept somebody waiting. */
  delay: z.object({ pair: z.string(), since: moment }).nullable(),
  match: lobbyMatch.nullable(),
  last: matchResult.nullable(),
});

export type Profile = z.infer<typeof profile>;
export type Bearing = z.infer<typeof bearing>;
export type Standing = z.infer<typeof standing>;
export type Member = z.infer<typeof member>;
export type LobbyRules = z.infer<typeof lobbyRules>;
export type Report = z.infer<typeof report>;
export type LobbyMatch = z.infer<typeof lobbyMatch>;
export type MatchResult = z.infer<typeof matchResult>;
export type Lobby = z.infer<typeof lobby>;

/** Those who are fighting or are next: none, one or two. */
export function seatedIn({ members, match }: Lobby): Member[] {
  const isSeated = (it: Member): boolean =>
    match ? match.players.some(({ id }) => id === it.id) : it.wantsToPlay;
  return members.filter(isSeated).slice(0, 2);
}

/** Left first. If both want the same side, `first` has it, and `second` gets to see a mirror. */
export function withSides(first: Member, second: Member): [Member, Member] {
  const isSwapped = first.side === 1 || (first.side === null && second.side === 0);
  return isSwapped ? [second, first] : [first, second];
}

/** Null for anybody who is not one of its players. */
export function sideIn(match: Pick<LobbyMatch, 'players'> | null, id: string): 0 | 1 | null {
  if (match?.players[0].id === id) return 0;
  return match?.players[1].id === id ? 1 : null;
}
