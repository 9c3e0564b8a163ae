/** Changing a stage's drawing. A ring is named by a number: 0 is the outline, and then the holes. */
import type { FloorPoint, StageLayout } from '#contracts/arena.ts';

export type Ring = StageLayout['stage']['outline'];

export const ringsOf = ({ stage }: StageLayout): Ring[] => [stage.outline, ...stage.holes];

const FEWEST_CORNERS = 3;

/** A hole that is left with too few corners goes. The outline keeps its last three. */
function withRing(layout: StageLayout, number: number, change: (ring: Ring) => Ring): StageLayout {
  const [outline = [], ...holes] = ringsOf(layout).map((it, at) =>
    at === number ? change(it) : it,
  );
  if (outline.length < FEWEST_CORNERS) return layout;
  return {
    ...layout,
    stage: { outline, holes: holes.filter((it) => it.length >= FEWEST_CORNERS) },
  };
}

export function moveCorner(layout: StageLayout, ring: number, index: number, to: FloorPoint) {
  return withRing(layout, ring, (it) =>
    it.map((old, at) => (at === index ? { ...old, ...to } : old)),
  );
}

/** After the corner `index`. Both halves of the edge stay what it was. */
export function addCorner(layout: StageLayout, ring: number, index: number, at: FloorPoint) {
  return withRing(layout, ring, (it) =>
    it.toSpliced(index + 1, 0, { ...at, wall: it[index]?.wall ?? true }),
  );
}

export function removeCorner(layout: StageLayout, ring: number, index: number) {
  return withRing(layout, ring, (it) => it.toSpliced(index, 1));
}

/** Of the edge that leaves this corner. */
export function toggleWall(layout: StageLayout, ring: number, index: number) {
  return withRing(layout, ring, (it) =>
    it.map((old, at) => (at === index ? { ...old, wall: !old.wall } : old)),
  );
}

export function moveSpawn(layout: StageLayout, side: number, to: FloorPoint): StageLayout {
  const [first, second] = layout.spawns;
  return { ...layout, spawns: side === 0 ? [to, second] : [first, to] };
}
