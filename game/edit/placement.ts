/** An owner's corrections of floor, tilt and scale. */
import type { ArenaPlay, FloorPoint, PlayProp, StageLayout } from '#contracts/arena.ts';
import type { ArenaEdit, EditorSetup } from '#contracts/edit.ts';

export const MOST_TILT_DEGREES = 20;

type Published = EditorSetup['published'];

const rounded = (metres: number): number => Math.round(metres * 1e4) / 1e4;

const scaledBy =
  (factor: number) =>
  <Point extends FloorPoint>(point: Point): Point => ({
    ...point,
    x: rounded(point.x * factor),
    z: rounded(point.z * factor),
  });

/** The fighters keep their size against the stage, up to life size. */
export function scaledLayout(layout: StageLayout, factor: number): StageLayout {
  const scaled = scaledBy(factor);
  const { stage, spawns, fighterScale } = layout;
  return {
    stage: { outline: stage.outline.map(scaled), holes: stage.holes.map((it) => it.map(scaled)) },
    spawns: [scaled(spawns[0]), scaled(spawns[1])],
    fighterScale: Math.min(1, fighterScale * factor),
  };
}

/** A stage or a course that the owner has drawn stays where it is in the room. */
export function withScale(edit: ArenaEdit, scale: number): ArenaEdit {
  const { placement, layout, course } = edit;
  const factor = scale / placement.scale;
  const scaled = scaledBy(factor);
  return {
    ...edit,
    placement: { ...placement, scale },
    layout: layout && scaledLayout(layout, factor),
    course: course && { stops: course.stops.map(scaled), pads: course.pads.map(scaled) },
  };
}

export function layoutAfter(edit: ArenaEdit, published: Published): StageLayout {
  return edit.layout ?? scaledLayout(published.layout, edit.placement.scale / published.scale);
}

/** As near as can be told before it is baked: props that are newly accepted have no footprint yet. */
export function playAfter(edit: ArenaEdit, published: Published): ArenaPlay {
  const factor = edit.placement.scale / published.scale;
  const scaled = scaledBy(factor);
  const props = (published.props ?? [])
    .filter(({ id }) => edit.props.some((it) => it.id === id && it.status === 'accepted'))
    .map(
      ({ spine, radius, height, ...prop }): PlayProp => ({
        ...prop,
        spine: [scaled(spine[0]), scaled(spine[1])],
        radius: radius * factor,
        height: height * factor,
      }),
    );
  return { ...layoutAfter(edit, published), props };
}
