/** Changing a course's drawing. */
import type { FloorPoint } from '#contracts/arena.ts';
import type { ArenaCourse } from '#contracts/course.ts';

export type GateList = keyof ArenaCourse;
export type CourseGate = ArenaCourse[GateList][number];

export function moveGate(course: ArenaCourse, list: GateList, index: number, to: FloorPoint) {
  const moved = <Gate>(gates: Gate[], name: GateList): Gate[] =>
    gates.map((gate, at) => (name === list && at === index ? { ...gate, x: to.x, z: to.z } : gate));
  return { stops: moved(course.stops, 'stops'), pads: moved(course.pads, 'pads') };
}

export function removeGate(course: ArenaCourse, list: GateList, index: number): ArenaCourse {
  return { ...course, [list]: course[list].toSpliced(index, 1) };
}

/** A new stop is the last. */
export function addGate({ stops, pads }: ArenaCourse, gate: CourseGate): ArenaCourse {
  const { kind, x, z } = gate;
  if (kind === 'boost' || kind === 'hazard') return { stops, pads: [...pads, { kind, x, z }] };
  return { stops: [...stops, { kind, x, z }], pads };
}

/** Swaps a stop with the one before it, or the one after. */
export function reorderStop(course: ArenaCourse, index: number, step: 1 | -1): ArenaCourse {
  const [one, other] = [course.stops[index], course.stops[index + step]];
  if (!one || !other) return course;
  return { ...course, stops: course.stops.with(index, other).with(index + step, one) };
}
