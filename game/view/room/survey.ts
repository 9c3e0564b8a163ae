/** Measures a room from its splats: how tall each part of it stands, and the colour of its floor. */
import { Box2, Color, Vector2, type Vector3 } from 'three';
import type { ArenaPlay } from '#contracts/arena.ts';

export const SURVEY_CELLS = 128;
/** Metres at fighter scale: how far past the stage, and how high, anything can be in the way. */
const MARGIN = 3.5;
export const SURVEY_HEIGHT = 2;
const LAYERS = 20;
/** The share of a cell's side that splats must cover for something to stand there. */
const SOLID_COVER = 0.5;
/** Metres in the arena: a scanned floor is about this thick. */
export const FLOOR_THICKNESS = 0.04;

export type SplatVisitor = (centre: Vector3, scales: Vector3, opacity: number, srgb: Color) => void;

export interface Survey {
  /** What the grid covers, with the arena's z as its y. */
  readonly bounds: Box2;
  readonly stage: Box2;
  /** Row by row, the top of what stands in or beside each cell; 255 is `SURVEY_HEIGHT`. */
  readonly tops: Uint8Array;
  /** sRGB, or null where no floor was filmed. */
  readonly floorColour: Color | null;
}

/** Spreads each top to its neighbours, so that a thing's fringe goes wherever the thing goes. */
function dilate(tops: Uint8Array): Uint8Array {
  const inRow = tops.map((top, cell) => {
    const column = cell % SURVEY_CELLS;
    const left = column > 0 ? tops[cell - 1] : 0;
    const right = column < SURVEY_CELLS - 1 ? tops[cell + 1] : 0;
    return Math.max(top, left ?? 0, right ?? 0);
  });
  return inRow.map((top, cell) =>
    Math.max(top, inRow[cell - SURVEY_CELLS] ?? 0, inRow[cell + SURVEY_CELLS] ?? 0),
  );
}

export function surveyRoom(play: ArenaPlay, eachSplat: (visit: SplatVisitor) => void): Survey {
  const stage = new Box2().setFromPoints(play.stage.outline.map(({ x, z }) => new Vector2(x, z)));
  const bounds = stage.clone().expandByScalar(MARGIN * play.fighterScale);
  const cell = bounds.getSize(new Vector2()).divideScalar(SURVEY_CELLS);
  const layerHeight = (SURVEY_HEIGHT * play.fighterScale) / LAYERS;
  const solidArea = SOLID_COVER * layerHeight * Math.min(cell.x, cell.y);

  const cover = new Float32Array(SURVEY_CELLS * SURVEY_CELLS * LAYERS);
  const floor = { sum: new Color(0, 0, 0), weight: 0 };
  eachSplat((centre, { x, y, z }, opacity, srgb) => {
    const column = Math.floor((centre.x - bounds.min.x) / cell.x);
    const row = Math.floor((centre.z - bounds.min.y) / cell.y);
    if (Math.min(column, row) < 0 || Math.max(column, row) >= SURVEY_CELLS) return;
    const area = 2 * Math.PI * opacity * Math.max(x * y, y * z, z * x);
    if (Math.abs(centre.y) < FLOOR_THICKNESS) {
      floor.sum.add(srgb.clone().multiplyScalar(area));
      floor.weight += area;
    } else if (centre.y > 0 && centre.y < LAYERS * layerHeight) {
      const index = (row * SURVEY_CELLS + column) * LAYERS + Math.floor(centre.y / layerHeight);
      cover[index] = (cover[index] ?? 0) + area;
    }
  });

  const tops = Uint8Array.from({ length: SURVEY_CELLS * SURVEY_CELLS }, (_, index) => {
    const layers = cover.subarray(index * LAYERS, (index + 1) * LAYERS);
    return (255 * (layers.findLastIndex((area) => area > solidArea) + 1)) / LAYERS;
  });
  const floorColour = floor.weight > 0 ? floor.sum.multiplyScalar(1 / floor.weight) : null;
  return { bounds, stage, tops: dilate(tops), floorColour };
}
