/** Properties of the parsers that are written here rather than taken from a library. */
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Bytes } from '#activities/import/bytes.ts';
import { cleanRows } from '#activities/import/clean.ts';
import {
  ENCODINGS,
  parsePlyHeader,
  TYPES,
  writePlyHeader,
} from '#activities/import/formats/ply-header.ts';
import { packTextRows } from '#activities/import/formats/ply-text.ts';
import { readScene } from '#activities/import/read.ts';
import { SplatRefusal } from '#activities/import/refusals.ts';
import { dotSplat, folder, ksplat, oldSpz, ply, SCENE, transformed, zipOf } from './support.ts';

const SEEDED = { seed: 1, numRuns: 60 };
const name = fc.stringMatching(/^[a-z_][a-z0-9_]{0,11}$/);

test('a PLY header reads back as it was written', () => {
  const property = fc.record({ name, type: fc.constantFrom(...TYPES.map((type) => type.name)) });
  const element = { name, count: fc.nat(), properties: fc.array(property) };
  const header = fc.record({
    encoding: fc.constantFrom(...ENCODINGS),
    elements: fc.array(fc.record({ ...element, hasLists: fc.constant(false) })),
  });
  fc.assert(
    fc.property(header, fc.uint8Array(), (header, body) => {
      const written = writePlyHeader(header);
      const read = parsePlyHeader(Buffer.concat([written, body]));
      expect(read).toEqual({ ...header, length: written.length });
    }),
    SEEDED,
  );
});

test('text rows read back as the numbers that were printed', async () => {
  const value = fc.double({ noNaN: true }).map((number) => number + 0);
  const rows = fc.array(fc.tuple(value, value, value), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(rows, fc.constantFrom('\n', '\r\n', ' \n\n'), async (rows, ending) => {
      const text = Bytes.of(Buffer.from(rows.map((row) => row.join(' ')).join(ending)));
      const table = { skip: 0, count: rows.length, width: 3, columns: [2, 0] };
      const [packed] = await Array.fromAsync(packTextRows(text, table));
      expect([...new Float64Array(packed.buffer)]).toEqual(rows.flatMap(([a, , c]) => [c, a]));
    }),
    SEEDED,
  );
});

test.each([
  ['PLY', () => ply()],
  ['text PLY', () => ply(SCENE, { as: 'text' })],
  ['compressed PLY', () => transformed('compressed.ply')],
  ['SPZ 1', () => oldSpz(1)],
  ['SPZ 4', () => transformed('spz')],
  ['zip', () => zipOf('room.ply', ply())],
  ['.splat', dotSplat],
  ['.ksplat', ksplat],
])('a %s with any damage is refused, or gives finite splats', async (_, write) => {
  const whole = write();
  const place = fc.oneof(fc.nat(40), fc.nat(500), fc.nat(whole.length - 1));
  const changes = fc.array(fc.tuple(place, fc.nat(255)), { minLength: 1, maxLength: 4 });
  const length = fc.oneof(fc.constant(whole.length), place);
  const reading = { limits: { bytes: 20e6, splats: 1e5 }, scratch: folder };
  await fc.assert(
    fc.asyncProperty(changes, length, async (changes, length) => {
      const file = Buffer.from(whole.subarray(0, length));
      for (const [at, value] of changes) file[at] = value;
      const outcome = await readScene(Bytes.of(file), reading)
        .then(({ rows }) => cleanRows(rows).rows.every(Number.isFinite))
        .catch((error) => error instanceof SplatRefusal || error);
      expect(outcome).toBe(true);
    }),
    SEEDED,
  );
});
