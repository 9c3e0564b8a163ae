/** Input logs as text. */

import { z } from 'zod';
import { REPLAY_VERSION, type Replay, replay } from '#contracts/replay.ts';
import { newerReplay, ReplayError } from './error.ts';

export function writeReplay(recorded: Replay): string {
  return JSON.stringify(recorded);
}

export function parseReplay(text: string): Replay {
  const json = parseJson(text);
  const version = z.object({ version: z.number() }).safeParse(json).data?.version;
  if (version === undefined) throw new ReplayError('This file is not a replay.');
  if (version > REPLAY_VERSION) throw newerReplay();
  const parsed = replay.safeParse(json);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new ReplayError(`This replay is damaged at ${issue?.path.join('.')}: ${issue?.message}.`);
}

function parseJson(text: string): unknown {
  try {
    // Trimming also drops the byte-order mark that some editors add.
    return JSON.parse(text.trim());
  } catch (cause) {
    throw new ReplayError('This file is not a replay, or it was cut short.', { cause });
  }
}
