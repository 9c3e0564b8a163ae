/** A finished run as it looked, at 30 frames a second from the start signal. It needs no rules to play. */
import { GHOST_VERSION, type GhostHead, ghostHead } from '#contracts/ghost.ts';
import { ROSTER } from '#game/content/roster.ts';
import { POSES, type PoseId } from '#game/sim/poses.ts';
import type { GhostSnapshot } from '#game/sim/snapshot.ts';
import { ByteReader, ByteWriter } from './bytes.ts';
import { type Bytes, headIn, sealed, unsealed } from './envelope.ts';
import { newerReplay, ReplayError } from './error.ts';
import {
  FIELD_NAMES,
  FRAME_BYTES,
  FRAME_FIELDS,
  type Frame,
  ghostSnapshotOf,
  halfway,
} from './ghost-frame.ts';

export const TICKS_A_FRAME = 2;
export const GHOST_FORMAT = { magic: 'SFGH', version: GHOST_VERSION, noun: 'ghost' };

export interface Ghost extends GhostHead {
  readonly poses: PoseId[];
  /** Frame n is tick 2n. It has at least one. */
  readonly frames: readonly Frame[];
}

export const timeOfGhost = ({ splits }: Pick<GhostHead, 'splits'>): number => splits.at(-1) ?? 0;

/** `ticks` count from the start signal. After its last frame, it stays as it ended. */
export function ghostAt({ frames, poses }: Ghost, ticks: number): GhostSnapshot | null {
  const index = Math.min(Math.floor(ticks / TICKS_A_FRAME), frames.length - 1);
  const [before, after] = [frames[index], frames[index + 1]];
  if (!before) return null;
  return ghostSnapshotOf(after && ticks % TICKS_A_FRAME ? halfway(before, after) : before, poses);
}

/** Calls back for each field, with the first of its planes: one byte of every frame. */
function eachField(visit: (name: keyof Frame, plane: number, bytes: number) => void): void {
  let plane = 0;
  for (const name of FIELD_NAMES) {
    visit(name, plane, FRAME_FIELDS[name]);
    plane += FRAME_FIELDS[name];
  }
}

/** Each number is stored as its step from the frame before, and like bytes together, to compress well. */
export function writeGhost({ frames, ...head }: Ghost): Promise<Bytes> {
  const planes = new Uint8Array(FRAME_BYTES * frames.length);
  eachField((name, plane, bytes) => {
    for (const [index, frame] of frames.entries()) {
      const step = frame[name] - (frames[index - 1]?.[name] ?? 0);
      for (let byte = 0; byte < bytes; byte++)
        planes[(plane + byte) * frames.length + index] = step >> (8 * byte);
    }
  });
  const writer = new ByteWriter();
  writer.block(new TextEncoder().encode(JSON.stringify(head)));
  writer.block(planes);
  return sealed(writer.bytes, GHOST_FORMAT);
}

/** Rejects with a `ReplayError`. */
export async function readGhost(file: Bytes): Promise<Ghost> {
  const reader = new ByteReader(await unsealed(file, GHOST_FORMAT), 'track', GHOST_FORMAT.noun);
  const head = headIn(reader.block(), ghostHead, GHOST_FORMAT);
  const poses = head.poses.flatMap((name) => POSES.find((pose) => pose === name) ?? []);
  if (poses.length < head.poses.length || !ROSTER.some(({ id }) => id === head.fighter)) {
    throw newerReplay(GHOST_FORMAT.noun);
  }
  const planes = reader.block();
  const count = planes.length / FRAME_BYTES;
  if (!Number.isInteger(count) || count * TICKS_A_FRAME < timeOfGhost(head)) {
    throw new ReplayError('This ghost is damaged at its track: it ends too soon.');
  }
  const frames = Array.from({ length: count }, () => ({}) as Frame);
  eachField((name, plane, bytes) => {
    const spare = 32 - 8 * bytes;
    let value = 0;
    for (const [index, frame] of frames.entries()) {
      for (let byte = 0; byte < bytes; byte++)
        value += (planes[(plane + byte) * count + index] ?? 0) << (8 * byte);
      value = (value << spare) >> spare;
      frame[name] = value;
    }
  });
  return { ...head, poses, frames };
}
