/** The two formats of the first web viewers: .splat and .ksplat. */
import { readKsplat, readSplat } from '@playcanvas/splat-transform';
import type { Bytes } from '../bytes.ts';
import { checkClaimedCount, truncated } from '../refusals.ts';
import { FIELDS, newPool, OPACITY, rowsOf, WIDTH } from '../rows.ts';
import { SPLAT_ROW_BYTES } from '../sniff.ts';
import type { Reading, Scene } from './reading.ts';

const KSPLAT = { headerBytes: 4096, sectionBytes: 1024, sectionsAt: 4, countAt: 16, levelAt: 20 };

export async function readSplatFile(file: Bytes, { limits }: Reading): Promise<Scene> {
  checkClaimedCount(Math.floor(file.size / SPLAT_ROW_BYTES), limits);
  if (file.size % SPLAT_ROW_BYTES !== 0) throw truncated();
  return { format: '.splat', rows: await rowsOf(await readSplat(file, newPool())) };
}

export async function readKsplatFile(file: Bytes, { limits }: Reading): Promise<Scene> {
  const head = file.slice(0, KSPLAT.headerBytes).whole();
  const count = head.readUInt32LE(KSPLAT.countAt);
  checkClaimedCount(count, limits);
  const headers = KSPLAT.headerBytes + head.readUInt32LE(KSPLAT.sectionsAt) * KSPLAT.sectionBytes;
  const leastRowBytes = head.readUInt16LE(KSPLAT.levelAt) === 0 ? 44 : 24;
  if (file.size < headers + count * leastRowBytes) throw truncated();

  const table = await readKsplat(file);
  const rows = new Float32Array(count * WIDTH);
  for (const [field, name] of FIELDS.entries()) {
    table.getColumnByName(name)?.data.forEach((value, row) => {
      rows[row * WIDTH + field] = field === OPACITY ? 1 / (1 + Math.exp(-value)) : value;
    });
  }
  return { format: '.ksplat', rows };
}
