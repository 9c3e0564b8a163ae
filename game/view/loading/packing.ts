/** Splats in Spark's own packing: decoding a file into it, reading it, and putting it in another order. */
import { PackedSplats, unpackSplat, utils } from '@sparkjsdev/spark';
import { type Matrix4, Quaternion, Vector3 } from 'three';
import type { EachSplat } from './cloud.ts';
import type { Packed, SplatFile } from './messages.ts';

const HARMONICS = [
  ['sh1', 2],
  ['sh2', 4],
  ['sh3', 4],
] as const;

async function open(source: SplatFile['source']): Promise<ReadableStream<Uint8Array>> {
  if (source instanceof Blob) return source.stream();
  const response = await fetch(source);
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  return response.body;
}

export function packedOf({ numSplats, packedArray, extra, splatEncoding }: PackedSplats): Packed {
  if (!packedArray || !splatEncoding || numSplats === 0) throw new Error('it holds no splats');
  const { sh1, sh2, sh3 } = extra;
  return { numSplats, packedArray, extra: { sh1, sh2, sh3 }, splatEncoding };
}

/** Decodes while the bytes arrive, and reports their share. */
export async function decode(file: SplatFile, report: (share: number) => void): Promise<Packed> {
  const reader = (await open(file.source)).getReader();
  // Spark would wait for ever on a stream that fails.
  const broken = Promise.withResolvers<never>();
  let received = 0;
  const stream = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const { done, value } = await reader.read().catch((error: unknown) => {
        broken.reject(error);
        return new Promise<never>(() => {});
      });
      if (done) return controller.close();
      received += value.length;
      report(Math.min(received / file.bytes, 1));
      controller.enqueue(value);
    },
  });
  const splats = new PackedSplats({ stream, streamLength: file.bytes, fileName: file.name });
  return packedOf(await Promise.race([splats.initialized, broken.promise]));
}

/** What a visitor is given is used again for the next splat. */
export function eachSplatOf(packed: Packed, placement: Matrix4): EachSplat {
  const [turn, scale] = [new Quaternion(), new Vector3()];
  placement.decompose(new Vector3(), turn, scale);
  return (visit) => {
    for (let index = 0; index < packed.numSplats; index++) {
      const splat = unpackSplat(packed.packedArray, index, packed.splatEncoding);
      splat.center.applyMatrix4(placement);
      splat.scales.multiply(scale);
      visit(
        splat.center,
        splat.scales,
        splat.opacity,
        splat.color,
        splat.quaternion.premultiply(turn),
      );
    }
  };
}

/** The splats at the places that `order` names, with room to fill their textures. */
export function gathered(
  { packedArray, extra, splatEncoding }: Packed,
  order: Uint32Array,
): Packed {
  const { maxSplats } = utils.getTextureSize(order.length);
  const gather = (from: Uint32Array, words: number): Uint32Array => {
    const to = new Uint32Array(words * maxSplats);
    for (let at = 0; at < order.length; at++) {
      const source = words * (order[at] ?? 0);
      for (let word = 0; word < words; word++) to[words * at + word] = from[source + word] ?? 0;
    }
    return to;
  };
  const harmonics = HARMONICS.flatMap(([name, words]) =>
    extra[name] ? [[name, gather(extra[name], words)]] : [],
  );
  return {
    numSplats: order.length,
    packedArray: gather(packedArray, 4),
    extra: Object.fromEntries(harmonics),
    splatEncoding,
  };
}
