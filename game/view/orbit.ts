/** Where somebody who looks around an arena stands. It needs no three.js, so menus can import it. */
import type { ArenaManifest } from '#contracts/arena.ts';

export interface Orbit {
  /** Radians round the stage, from where the fight camera starts; positive is to its right. */
  readonly turn: number;
  /** Radians by which the camera looks down. */
  readonly tilt: number;
  /** From 0, the farthest, to 1, the closest. */
  readonly zoom: number;
  /** The least and the most that `turn` may be. */
  readonly arc: readonly [number, number];
}

/** A room is filmed from about eye level: from below, or from high above, its splats fall apart. */
const TILT = { least: 0, most: 0.4 };

/** Radians. Between two directions that were filmed, a narrower gap leaves no hole in the picture. */
const WIDEST_GAP = 1.4;
const FULL_TURN = 2 * Math.PI;

/** Free to go all round. */
export const FIRST_ORBIT: Orbit = { turn: 0, tilt: 0.16, zoom: 0.15, arc: [-Infinity, Infinity] };

const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most);

export function moveOrbit(orbit: Orbit, { turn = 0, tilt = 0, zoom = 0 }: Partial<Orbit>): Orbit {
  return {
    ...orbit,
    turn: clamp(orbit.turn + turn, ...orbit.arc),
    tilt: clamp(orbit.tilt + tilt, TILT.least, TILT.most),
    zoom: clamp(orbit.zoom + zoom, 0, 1),
  };
}

/** Of a room that was filmed only part of the way round, it faces that part and keeps to it. */
export function firstOrbitIn({ play: { spawns }, look }: ArenaManifest): Orbit {
  const ahead = Math.atan2(spawns[1].z - spawns[0].z, spawns[0].x - spawns[1].x);
  const turns = look.capturePath
    .map(({ forward: [x, , z] }) => (Math.atan2(x, z) - ahead + FULL_TURN) % FULL_TURN)
    .sort((a, b) => a - b);
  const gaps = turns.map((turn, index) => {
    const before = turns[index - 1] ?? (turns.at(-1) ?? turn) - FULL_TURN;
    return { ends: turn, width: turn - before };
  });
  const [widest] = gaps.sort((a, b) => b.width - a.width);
  if (!widest || widest.width < WIDEST_GAP) return FIRST_ORBIT;
  const arc = [widest.ends, widest.ends + FULL_TURN - widest.width] as const;
  return { ...FIRST_ORBIT, turn: (arc[0] + arc[1]) / 2, arc };
}
