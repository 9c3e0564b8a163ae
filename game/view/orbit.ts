/** Where somebody who looks around an arena stands. It needs no three.js, so menus can import it. */

export interface Orbit {
  /** Radians round the stage, from where the fight camera starts; positive is to its right. */
  readonly turn: number;
  /** Radians by which the camera looks down. */
  readonly tilt: number;
  /** From 0, the farthest, to 1, the closest. */
  readonly zoom: number;
}

/** A room is filmed from about eye level: from below, or from high above, its splats fall apart. */
const TILT = { least: 0, most: 0.5 };

export const FIRST_ORBIT: Orbit = { turn: 0, tilt: 0.16, zoom: 0.35 };

const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most);

export function moveOrbit(orbit: Orbit, { turn = 0, tilt = 0, zoom = 0 }: Partial<Orbit>): Orbit {
  return {
    turn: orbit.turn + turn,
    tilt: clamp(orbit.tilt + tilt, TILT.least, TILT.most),
    zoom: clamp(orbit.zoom + zoom, 0, 1),
  };
}
