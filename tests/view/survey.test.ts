import { Color, Vector2, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { GRID_CELLS } from '#game/view/room/height-grid.ts';
import { extentsOf, measureHeights, SURVEY_HEIGHT } from '#game/view/room/survey.ts';
import { sheet, tinyManifest } from './support/tiny-arena.ts';

const SCALE = 0.6;
const { play } = tinyManifest('room.spz', SCALE);
const GREY = [0.5, 0.5, 0.5];

const floor = sheet([-2, 0, -2], [2, 0, 2], [0.8, 0.4, 0.2]);
const ceiling = sheet([-2, 2.4, -2], [2, 2.4, 2], GREY);
const wall = sheet([-2, 0.04, 2], [2, 2.4, 2], GREY);
const bed = sheet([-2, 0.5, 1], [0, 0.5, 2], GREY);
const sideboard = sheet([1, 0.5, 1.72], [1.8, 0.5, 2], GREY);
const speck = { centre: [0, 1, -1], scales: [0.003, 0.003, 0.003], colour: GREY };

function survey(splats) {
  return measureHeights(play, (visit) => {
    for (const { centre, scales, colour } of splats) {
      visit(new Vector3(...centre), new Vector3(...scales), 1, new Color().fromArray(colour));
    }
  });
}

const room = survey([...floor, ...ceiling, ...wall, ...bed, ...sideboard, speck]);

function metresAt(grid, x, z) {
  const cell = extentsOf(play).bounds.getParameter(new Vector2(x, z), new Vector2());
  cell.multiplyScalar(GRID_CELLS).floor();
  return (grid[cell.y * GRID_CELLS + cell.x] / 255) * SURVEY_HEIGHT * SCALE;
}

test.each([
  ['open floor under a ceiling', 0, 0, 0, 0],
  ['floor under a speck', 0, -1, 0, 0],
  ['a wall', 0.5, 2, 1.2, 1.2],
  ['a bed, even beside the wall', -1, 1.8, 0.54, 0.54],
  ['a sideboard, which goes with the wall', 1.4, 1.8, 0.54, 1.2],
])('the height of %s', (_, x, z, own, grouped) => {
  expect(metresAt(room.tops, x, z)).toBeCloseTo(own, 1);
  expect(metresAt(room.groupTops, x, z)).toBeCloseTo(grouped, 1);
});

test('the floor has its own colour, or none where it was not filmed', () => {
  expect(room.floorColour).toEqual([0.8, 0.4, 0.2].map((it) => expect.closeTo(it)));
  expect(survey(wall.filter(({ centre }) => centre[1] > 0.1)).floorColour).toBeNull();
});
