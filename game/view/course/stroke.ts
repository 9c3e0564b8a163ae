/** A straight line of light. */
import { Vector3 } from 'three';
import type { Corners, Ink } from '../effects/marks.ts';
import type { Particles } from '../effects/particles.ts';

const corners: Corners = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];

/** It spreads by `half` to both sides, along the unit direction `across`. */
export function drawStroke(
  { marks }: Particles,
  [from, to]: readonly [Vector3, Vector3],
  across: Vector3,
  half: number,
  { colour, opacity }: Pick<Ink, 'colour' | 'opacity'>,
): void {
  for (const [index, corner] of corners.entries()) {
    corner.copy(index < 2 ? from : to).addScaledVector(across, index % 2 ? half : -half);
  }
  // The bright end of a ribbon, all the way along.
  marks.add(corners, { shape: 'ribbon', colour, opacity, heat: 0.35, detail: 0 }, 1, 1);
}
