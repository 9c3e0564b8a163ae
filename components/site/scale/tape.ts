/** A tape measure on a picture that knows its depth. */
import type { MeasuringView } from '#contracts/scale.ts';

/** Shares of the picture's width and height, from its top left. */
export interface Spot {
  x: number;
  y: number;
}

/** In metres, along the camera's axes. Null where nothing solid shows. */
function pointAt({ depths, fieldOfView }: MeasuringView, { x, y }: Spot): number[] | null {
  const row = depths[Math.min(Math.floor(y * depths.length), depths.length - 1)] ?? [];
  const depth = (row[Math.min(Math.floor(x * row.length), row.length - 1)] ?? 0) / 1000;
  const aside = (share: number, degrees: number) =>
    depth * (2 * share - 1) * Math.tan((degrees * Math.PI) / 360);
  return depth > 0 ? [aside(x, fieldOfView[0]), aside(y, fieldOfView[1]), depth] : null;
}

export function metresBetween(view: MeasuringView, from: Spot, to: Spot): number | null {
  const [start, end] = [pointAt(view, from), pointAt(view, to)];
  return start && end && Math.hypot(...start.map((value, axis) => value - (end[axis] ?? 0)));
}

export function aspectOf({ fieldOfView: [across, up] }: MeasuringView): number {
  return Math.tan((across * Math.PI) / 360) / Math.tan((up * Math.PI) / 360);
}
