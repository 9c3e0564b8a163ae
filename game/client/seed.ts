/** For a CPU or a ladder that differs from the last. */
export function newSeed(): number {
  return Math.floor(Math.random() * 2 ** 30);
}
