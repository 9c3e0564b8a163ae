/** Photos travel as one tar archive, so that they upload and resume as one file does. */

const BLOCK = 512;
const NAME_BYTES = 100;
const AT = { mode: 100, size: 124, time: 136, checksum: 148, type: 156, magic: 257 };

/** Keeps a long name's end, where cameras put the number. */
function fitted(name: string): string {
  const letters = [...name];
  while (new TextEncoder().encode(letters.join('')).length > NAME_BYTES) letters.shift();
  return letters.join('');
}

function headerOf(name: string, size: number): Uint8Array<ArrayBuffer> {
  const header = new Uint8Array(BLOCK);
  const write = (at: number, text: string) => header.set(new TextEncoder().encode(text), at);
  const octal = (value: number, digits: number) => value.toString(8).padStart(digits, '0');
  write(0, fitted(name));
  write(AT.mode, octal(0o644, 7));
  write(AT.size, octal(size, 11));
  write(AT.time, octal(0, 11));
  write(AT.type, '0');
  write(AT.magic, 'ustar\u000000');
  write(AT.checksum, ' '.repeat(8));
  const sum = header.reduce((total, byte) => total + byte, 0);
  write(AT.checksum, `${octal(sum, 6)}\0`);
  return header;
}

/** The files are referred to, not read: gigabytes of photos take no memory. */
export function tarOf(entries: readonly { name: string; file: Blob }[]): Blob {
  const parts = entries.flatMap(({ name, file }) => [
    headerOf(name, file.size),
    file,
    new Uint8Array((BLOCK - (file.size % BLOCK)) % BLOCK),
  ]);
  return new Blob([...parts, new Uint8Array(2 * BLOCK)]);
}
