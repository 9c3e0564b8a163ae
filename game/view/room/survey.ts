/** Measures a room from its splats: how tall each part of it stands, and the colour of its floor. */
import { Box2, Color, Vector2, type Vector3 } from 'three';
import type { ArenaPlay } from '#contracts/arena.ts';
import { dilate, GRID_CELLS, patchesOf } from './height-grid.ts';

/** Metres at fighter scale: how far past the stage, and how high, anything can be in the way. */
const MARGIN = 3.5;
export const SURVEY_HEIGHT = 2;
const LAYERS = 20;
/** The share of a cell's side that splats must cover for something to stand there. */
const SOLID_COVER = 0.5;
/** Metres in the arena: a scanned floor is about this thick. */
export const FLOOR_THICKNESS = 0.04;
/** Metres at fighter scale: the most that may stand in front of a fighter, and the least that counts. */
export const LOW_FURNITURE = 1.15;
const CLUTTER = 0.35;
/**
 * A low piece is cut away with a tall one unless `STANDS_ALONE` of it lies beyond `NEIGHBOURHOOD`
 * metres in the arena. So a bed stays; a chair's seat goes with its back, a sideboard with its wall.
 */
const NEIGHBOURHOOD = 0.33;
const STANDS_ALONE = 0.25;

export type SplatVisitor = (centre: Vector3, scales: Vector3, opacity: number, srgb: Color) => void;

export interface Extents {
  /** What the grid covers, with the arena's z as its y. */
  readonly bounds: Box2;
  readonly stage: Box2;
}

export interface Heights {
  /** Row by row, the top of what stands in or beside each cell; 255 is `SURVEY_HEIGHT`. */
  readonly tops: Uint8Array;
  /** The same, of the group that each cell is cut away with. */
  readonly groupTops: Uint8Array;
  /** sRGB, or null where no floor was filmed. */
  readonly floorColour: readonly number[] | null;
}

/** Raises whatever huddles beside a tall thing to that thing's height, so that the two go together. */
function groupWithTall(tops: Uint8Array, cell: Vector2): Uint8Array {
  const tallest = (255 * LOW_FURNITURE) / SURVEY_HEIGHT;
  const clutter = (255 * CLUTTER) / SURVEY_HEIGHT;
  const grouped = dilate(tops, cell, NEIGHBOURHOOD);
  for (const piece of patchesOf(tops, (top) => top > clutter && top <= tallest)) {
    const clear = piece.filter((index) => (grouped[index] ?? 0) <= tallest);
    if (clear.length < STANDS_ALONE * piece.length) continue;
    for (const index of piece) grouped[index] = tops[index] ?? 0;
  }
  return grouped;
}

export function extentsOf(play: ArenaPlay): Extents {
  const stage = new Box2().setFromPoints(play.stage.outline.map(({ x, z }) => new Vector2(x, z)));
  return { stage, bounds: stage.clone().expandByScalar(MARGIN * play.fighterScale) };
}

export function measureHeights(play: ArenaPlay, eachSplat: (visit: SplatVisitor) => void): Heights {
  const { bounds } = extentsOf(play);
  const cell = bounds.getSize(new Vector2()).divideScalar(GRID_CELLS);
  const layerHeight = (SURVEY_HEIGHT * play.fighterScale) / LAYERS;
  const solidArea = SOLID_COVER * layerHeight * Math.min(cell.x, cell.y);

  const cover = new Float32Array(GRID_CELLS * GRID_CELLS * LAYERS);
  const floor = { sum: new Color(0, 0, 0), weight: 0 };
  eachSplat((centre, { x, y, z }, opacity, srgb) => {
    const column = Math.floor((centre.x - bounds.min.x) / cell.x);
    const row = Math.floor((centre.z - bounds.min.y) / cell.y);
    if (Math.min(column, row) < 0 || Math.max(column, row) >= GRID_CELLS) return;
    const area = 2 * Math.PI * opacity * Math.max(x * y, y * z, z * x);
    if (Math.abs(centre.y) < FLOOR_THICKNESS) {
      floor.sum.add(srgb.clone().multiplyScalar(area));
      floor.weight += area;
    } else if (centre.y > 0 && centre.y < LAYERS * layerHeight) {
      const index = (row * GRID_CELLS + column) * LAYERS + Math.floor(centre.y / layerHeight);
      cover[index] = (cover[index] ?? 0) + area;
    }
  });

  const tops = Uint8Array.from({ length: GRID_CELLS * GRID_CELLS }, (_, index) => {
    const layers = cover.subarray(index * LAYERS, (index + 1) * LAYERS);
    return (255 * (layers.findLastIndex((area) => area > solidArea) + 1)) / LAYERS;
  });
  const floorColour =
    floor.weight > 0 ? floor.sum.multiplyScalar(1 / floor.weight).toArray() : null;
  // A thing's fringe goes wherever the thing goes.
  const fringed = dilate(tops, cell, 1.5 * Math.max(cell.x, cell.y));
  return { tops: fringed, groupTops: groupWithTall(fringed, cell), floorColour };
}
