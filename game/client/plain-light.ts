import type { ArenaLight } from '#contracts/arena.ts';

/** For a room whose own light has not been measured. */
export const PLAIN_LIGHT: ArenaLight = {
  sky: [0.6, 0.6, 0.65],
  ground: [0.6, 0.6, 0.65],
  key: [1, 1, 1],
  keyDirection: [0, 1, 0],
  backdrop: [0.06, 0.06, 0.09],
};
