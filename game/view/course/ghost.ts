/** A ghost: a translucent body, and the outline of what it carries and throws. */
import { Color, Vector3 } from 'three';
import { DIRECTION_UNIT, type GhostSnapshot, type Snapshot } from '../../sim/snapshot.ts';
import type { Body } from '../body/body.ts';
import type { Joints } from '../body/skeleton.ts';
import type { Particles } from '../effects/particles.ts';
import type { Piece } from '../props/furniture.ts';
import { placingOf } from '../props/motion.ts';
import { drawStroke } from './stroke.ts';

export const GHOST_COLOUR = new Color('#5fd0ff');
const OPACITY = 0.42;
/** After the splats, which leave no depth, and after the particles, which it must not hide. */
const RENDER_ORDER = 2;
/** Metres. */
const [EDGE, FACE] = [0.012, 0.09];

export function haunted(body: Body): Body {
  for (const mesh of body.meshes) mesh.renderOrder = RENDER_ORDER;
  for (const material of body.materials) {
    material.color.lerp(GHOST_COLOUR, 0.7);
    // A runner who is level with it is seen, and does not flicker through it.
    const behind = { polygonOffset: true, polygonOffsetFactor: 2, polygonOffsetUnits: 8 };
    material.setValues({ transparent: true, opacity: OPACITY, ...behind });
  }
  return body;
}

/** The same moment with the ghost as the second fighter, and its own mark as the first. */
export function asGhostSees(snapshot: Snapshot, { fighter, aim }: GhostSnapshot): Snapshot {
  const x = fighter.x + (fighter.facingX * aim) / DIRECTION_UNIT;
  const z = fighter.z + (fighter.facingZ * aim) / DIRECTION_UNIT;
  return { ...snapshot, fighters: [{ ...snapshot.fighters[1], x, z }, fighter], impacts: [] };
}

/** The room has each prop's splats once, so the ghost's is drawn as its box, filled with its shards. */
export function playGhostProps(
  particles: Particles,
  snapshot: Snapshot,
  pieces: readonly Piece[],
  bodies: readonly [Joints, Joints],
): void {
  const ghost = snapshot.run?.ghost;
  for (const prop of ghost?.props ?? []) {
    const piece = pieces.find(({ index }) => index === prop.index);
    if (!ghost || !piece) continue;
    const { turn, at } = placingOf(piece, prop, asGhostSees(snapshot, ghost), bodies);
    const placed = (point: Vector3): Vector3 =>
      point.clone().sub(piece.middle).applyQuaternion(turn).add(at);
    const stroke = (from: Vector3, to: Vector3, half: number, opacity: number): void => {
      const ends = [placed(from), placed(to)] as const;
      const across = ends[1].clone().sub(ends[0]).cross(particles.towardsCamera).normalize();
      drawStroke(particles, ends, across, half, { colour: GHOST_COLOUR, opacity });
    };
    const corners = cornersOf(piece);
    for (const [index, corner] of corners.entries()) {
      for (const bit of [1, 2, 4].filter((it) => index & it))
        stroke(corner, corners[index - bit] ?? corner, EDGE, 0.8);
    }
    for (const { centre } of piece.shards) {
      stroke(
        centre.clone().setY(centre.y - FACE),
        centre.clone().setY(centre.y + FACE),
        FACE,
        0.35,
      );
    }
  }
}

/** A corner's three lowest bits say on which side it lies: along, across and up. */
function cornersOf({ spine, middle, radius, height }: Piece): Vector3[] {
  const along = spine[1].clone().sub(spine[0]);
  const half = along.length() / 2 + radius;
  if (along.lengthSq() === 0) along.setX(1);
  along.normalize();
  const across = new Vector3(-along.z, 0, along.x);
  return Array.from({ length: 8 }, (_, bits) =>
    middle
      .clone()
      .addScaledVector(along, bits & 1 ? half : -half)
      .addScaledVector(across, bits & 2 ? radius : -radius)
      .setY(bits & 4 ? height : 0),
  );
}
