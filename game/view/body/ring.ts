/** What a fighter's posture depends on besides the snapshot: both bodies, and the walls. */
import { Vector3 } from 'three';
import type { ArenaManifest } from '#contracts/arena.ts';
import type { Body } from './body.ts';

/** Its ends are on the floor, in metres at fighter scale on arena axes. */
export interface Wall {
  readonly from: Vector3;
  readonly to: Vector3;
}

export interface Ring {
  readonly bodies: readonly [Body, Body];
  readonly walls: readonly Wall[];
}

type Play = Pick<ArenaManifest['play'], 'stage' | 'fighterScale'>;

export function wallsOf({ stage, fighterScale }: Play): Wall[] {
  const onFloor = ({ x, z }: { x: number; z: number }): Vector3 =>
    new Vector3(x, 0, z).divideScalar(fighterScale);
  return [stage.outline, ...stage.holes].flatMap((corners) =>
    corners.flatMap((corner, index) => {
      const next = corners[(index + 1) % corners.length] ?? corner;
      return corner.wall ? [{ from: onFloor(corner), to: onFloor(next) }] : [];
    }),
  );
}

/** Without `play`, the floor is open all round. */
export const ringOf = (bodies: Ring['bodies'], play?: Play): Ring => ({
  bodies,
  walls: play ? wallsOf(play) : [],
});
