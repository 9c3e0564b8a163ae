/** Tells a file's format from its first bytes, because uploads are stored without a name. */

export const HEAD_BYTES = 4096;
export const SPLAT_ROW_BYTES = 32;

export type Format = 'ply' | 'spz' | 'ksplat' | 'splat' | 'zip' | 'gzip';

const SIGNATURES: [Format, Buffer][] = [
  ['ply', Buffer.from('ply\n')],
  ['ply', Buffer.from('ply\r\n')],
  ['spz', Buffer.from('NGSP')],
  ['zip', Buffer.from([0x50, 0x4b, 3, 4])],
  ['gzip', Buffer.from([0x1f, 0x8b, 8])],
];

export function formatOf(head: Buffer): Format | null {
  const signed = SIGNATURES.find(([, bytes]) => head.subarray(0, bytes.length).equals(bytes));
  if (signed) return signed[0];
  if (isKsplatHeader(head)) return 'ksplat';
  return areSplatRows(head) ? 'splat' : null;
}

/** Version 0.1, a modest number of sections, and one of three compression levels. */
function isKsplatHeader(head: Buffer): boolean {
  if (head.length < 22 || head.readUInt32BE(0) !== 0x0001_0000) return false;
  const sections = head.readUInt32LE(4);
  return sections >= 1 && sections <= 0xffff && head.readUInt16LE(20) <= 2;
}

/**
 * A .splat has no header: only rows of three floats of position, three of size, four bytes of colour
 * and four of rotation. Either test will do, since some writers leave rotations unnormalised and a
 * file full of NaN should be called damaged.
 */
function areSplatRows(head: Buffer): boolean {
  const rows = Array.from({ length: Math.floor(head.length / SPLAT_ROW_BYTES) }, (_, row) =>
    head.subarray(row * SPLAT_ROW_BYTES, (row + 1) * SPLAT_ROW_BYTES),
  );
  const mostly = (test: (row: Buffer) => boolean) => rows.filter(test).length > 0.9 * rows.length;
  return !isText(head) && (mostly(hasUnitRotation) || mostly(hasLikelySizes));
}

function isText(head: Buffer): boolean {
  return /^[\t\n\r -~]*$/.test(head.toString('latin1'));
}

function hasUnitRotation(row: Buffer): boolean {
  const length = Math.hypot(...Array.from(row.subarray(28), (byte) => byte / 128 - 1));
  return Math.abs(length - 1) < 0.03;
}

function hasLikelySizes(row: Buffer): boolean {
  const placed = [0, 4, 8].every((at) => Math.abs(row.readFloatLE(at)) < 1e6);
  const sizes = [12, 16, 20].map((at) => row.readFloatLE(at));
  return placed && sizes.every((size) => size >= 0 && size < 1e3) && Math.max(...sizes) > 1e-7;
}
