/** Sets of a master's splats: a byte for each in memory, and run lengths in an edit. */

/** 1 for each splat that is in it. */
export type SplatSet = Uint8Array;

const MORE = 0x80;
const BITS = 7;
const LONGEST_SHIFT = 21;
const CHARACTERS_AT_ONCE = 8192;

export class SplatSetError extends Error {
  override name = 'SplatSetError';
}

export function writeSet(set: SplatSet): string {
  const codes: number[] = [];
  const put = (run: number): void => {
    let rest = run;
    for (; rest >= MORE; rest >>= BITS) codes.push((rest & (MORE - 1)) | MORE);
    codes.push(rest);
  };
  for (let end = 0, start = set.indexOf(1); start >= 0; start = set.indexOf(1, end)) {
    put(start - end);
    end = set.indexOf(0, start);
    if (end < 0) end = set.length;
    put(end - start);
  }
  let text = '';
  for (let at = 0; at < codes.length; at += CHARACTERS_AT_ONCE) {
    text += String.fromCharCode(...codes.slice(at, at + CHARACTERS_AT_ONCE));
  }
  return btoa(text);
}

/** Visits the set's runs of splats, in order. `count` is the master's. */
export function eachRun(text: string, count: number, visit: (start: number, end: number) => void) {
  const damaged = new SplatSetError('A set of splats is damaged, or belongs to another room.');
  if (text.length % 4 !== 0 || /[^A-Za-z0-9+/]/.test(text.replace(/={1,2}$/, ''))) throw damaged;
  const codes = atob(text);
  let at = 0;
  const next = (): number => {
    for (let run = 0, shift = 0; shift <= LONGEST_SHIFT && at < codes.length; shift += BITS) {
      const code = codes.charCodeAt(at++);
      run |= (code & (MORE - 1)) << shift;
      if (code < MORE) return run;
    }
    throw damaged;
  };
  for (let end = 0; at < codes.length; ) {
    const start = end + next();
    end = start + next();
    if (end > count) throw damaged;
    visit(start, end);
  }
}

export function readSet(text: string, count: number): SplatSet {
  const set = new Uint8Array(count);
  eachRun(text, count, (start, end) => set.fill(1, start, end));
  return set;
}

export function sizeOf(set: SplatSet): number {
  let size = 0;
  for (const member of set) size += member;
  return size;
}

export const union = (one: SplatSet, other: SplatSet): SplatSet =>
  one.map((member, index) => member | (other[index] ?? 0));

export const intersection = (one: SplatSet, other: SplatSet): SplatSet =>
  one.map((member, index) => member & (other[index] ?? 0));

export const without = (one: SplatSet, other: SplatSet): SplatSet =>
  one.map((member, index) => member & ~(other[index] ?? 0));

export const complement = (set: SplatSet): SplatSet => set.map((member) => member ^ 1);
