/** Which board an address means, and who is asking. */
import { createHash } from 'node:crypto';
import type { Viewer } from '#contracts/account.ts';
import type { PublishedPlay } from '#contracts/arena.ts';
import { LADDER, playerSecret } from '#contracts/leaderboard.ts';
import { type Circuit, circuitOf, RULES_KEY } from '#game/modes/trial/circuit.ts';
import { findArena } from '../../arenas/catalogue.ts';
import type { Backend } from '../../backend.ts';
import { Rejection } from '../../rejection.ts';

const MOST_REMEMBERED = 200;

export interface Asker {
  readonly viewer: Viewer | null;
  /** Of the browser, for a player without an account. */
  readonly secret: string | null;
  readonly address: string;
}

export interface Board {
  /** A new course, new rules or new frame data start a new board. */
  readonly key: string;
  /** Null for the ladder. */
  readonly circuit: Circuit | null;
  /** Of an uploaded arena, whose times go when it does. */
  readonly arenaId: string | null;
  /** Whether the asker owns that arena. */
  readonly canManage: boolean;
}

/** Making a course has a bot run it, which is too slow for every request. */
const circuits = new Map<string, Circuit>();

function rememberedCircuit(play: PublishedPlay): Circuit {
  const text = JSON.stringify(play);
  const circuit = circuits.get(text) ?? circuitOf(play);
  circuits.delete(text);
  circuits.set(text, circuit);
  const [oldest] = circuits.keys();
  if (oldest && circuits.size > MOST_REMEMBERED) circuits.delete(oldest);
  return circuit;
}

/** A board is as private as its arena. */
export async function findBoard(backend: Backend, { viewer }: Asker, id: string): Promise<Board> {
  if (id === LADDER) {
    return { key: `${LADDER} ${RULES_KEY}`, circuit: null, arenaId: null, canManage: false };
  }
  const arena = await findArena(backend, viewer, id);
  if (!arena) throw new Rejection('missing', 'There is no such leaderboard.');
  const circuit = rememberedCircuit(arena.manifest.play);
  const { builtIn, canManage } = arena;
  return {
    key: `${id} ${circuit.key} ${RULES_KEY}`,
    circuit,
    arenaId: builtIn ? null : id,
    canManage,
  };
}

/** The account's id, or the hash of the browser's secret. Null for one who has neither. */
export function playerOf({ viewer, secret }: Asker): string | null {
  if (viewer) return viewer.id;
  const { data } = playerSecret.safeParse(secret);
  return data ? createHash('sha256').update(data).digest('base64url') : null;
}
