/** What replay and ghost files have in common: their first bytes, and a compressed body. */
import type { z } from 'zod';
import { checksum } from '#game/sim/pack.ts';
import { newerReplay, ReplayError } from './error.ts';

export type Bytes = Uint8Array<ArrayBuffer>;

export interface Format {
  /** Four letters. */
  readonly magic: string;
  readonly version: number;
  /** What errors call it. */
  readonly noun: string;
}

/** Where each part of the file's first bytes begins. */
const AT = { version: 4, length: 5, checksum: 9, body: 13 };
/** A real replay unpacks to about five times its size. */
const MOST_SWELLING = 40;
/** Room for the longest ghost, which packs far better if it stands still. */
const LEAST_ROOM_BYTES = 2_000_000;

export async function deflated(bytes: Bytes): Promise<Bytes> {
  const stream = new Blob([bytes]).stream().pipeThrough(new CompressionStream('deflate-raw'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

async function inflated(bytes: Bytes, { noun }: Format): Promise<Uint8Array> {
  let room = Math.max(MOST_SWELLING * bytes.length, LEAST_ROOM_BYTES);
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      room -= chunk.length;
      if (room < 0) throw new Error('Too much.');
      controller.enqueue(chunk);
    },
  });
  try {
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate-raw'));
    return new Uint8Array(await new Response(stream.pipeThrough(bounded)).arrayBuffer());
  } catch (cause) {
    const why = room < 0 ? 'it unpacks to more than any match' : 'it does not unpack';
    throw new ReplayError(`This ${noun} is damaged: ${why}.`, { cause });
  }
}

export async function sealed(body: Bytes, { magic, version }: Format): Promise<Bytes> {
  const packed = await deflated(body);
  const file = new Uint8Array(AT.body + packed.length);
  const view = new DataView(file.buffer);
  file.set(new TextEncoder().encode(magic));
  view.setUint8(AT.version, version);
  view.setUint32(AT.length, file.length, true);
  view.setUint32(AT.checksum, checksum(packed), true);
  file.set(packed, AT.body);
  return file;
}

export function isOfFormat(file: Bytes, { magic }: Format): boolean {
  return new TextDecoder().decode(file.subarray(0, magic.length)) === magic;
}

/** Rejects with a `ReplayError`. */
export async function unsealed(file: Bytes, format: Format): Promise<Uint8Array> {
  const { version, noun } = format;
  if (!isOfFormat(file, format)) throw new ReplayError(`This file is not a ${noun}.`);
  const view = new DataView(file.buffer, file.byteOffset);
  if ((file[AT.version] ?? 0) > version) throw newerReplay(noun);
  if (file.length < AT.body || file.length < view.getUint32(AT.length, true)) {
    throw new ReplayError(`This ${noun} was cut short. Download or copy it again.`);
  }
  const packed = file.subarray(AT.body);
  const isAsSaved =
    file[AT.version] === version &&
    file.length === view.getUint32(AT.length, true) &&
    checksum(packed) === view.getUint32(AT.checksum, true);
  if (isAsSaved) return inflated(packed, format);
  throw new ReplayError(`This ${noun} has been changed or damaged since it was saved.`);
}

/** A body begins with a block of JSON. */
export function headIn<Head>(bytes: Uint8Array, schema: z.ZodType<Head>, { noun }: Format): Head {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(bytes));
  } catch (cause) {
    throw new ReplayError(`This ${noun} is damaged at its head: that is not JSON.`, { cause });
  }
  const parsed = schema.safeParse(json);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new ReplayError(`This ${noun} is damaged at ${issue?.path.join('.')}: ${issue?.message}.`);
}
