/** An owner's corrections of floor, tilt and scale. */
import type { FloorPoint, StageLayout } from '#contracts/arena.ts';
import type { ArenaEdit } from '#contracts/edit.ts';

export const MOST_TILT_DEGREES = 20;

const rounded = (metres: number): number => Math.round(metres * 1e4) / 1e4;

/** The fighters keep their size against the stage, up to life size. */
export function scaledLayout(layout: StageLayout, factor: number): StageLayout {
  const scaled = <Point extends FloorPoint>(point: Point): Point => ({
    ...point,
    x: rounded(point.x * factor),
    z: rounded(point.z * factor),
  });
  const { stage, spawns, fighterScale } = layout;
  return {
    stage: { outline: stage.outline.map(scaled), holes: stage.holes.map((it) => it.map(scaled)) },
    spawns: [scaled(spawns[0]), scaled(spawns[1])],
    fighterScale: Math.min(1, fighterScale * factor),
  };
}

/** A stage that the owner has drawn stays where it is in the room. */
export function withScale(edit: ArenaEdit, scale: number): ArenaEdit {
  return {
    ...edit,
    placement: { ...edit.placement, scale },
    layout: edit.layout && scaledLayout(edit.layout, scale / edit.placement.scale),
  };
}
