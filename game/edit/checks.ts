/** Whether an edit makes sense. The editor asks before each change, and the server before each save. */
import { MOST_PROPS } from '#contracts/arena.ts';
import type { ArenaEdit, EditProp } from '#contracts/edit.ts';
import { LARGEST_RESCALE } from '#contracts/scale.ts';
import { layoutFaultOf } from './layout-checks.ts';
import { MOST_TILT_DEGREES } from './placement.ts';
import { eachRun, readSet, SplatSetError, sizeOf } from './splat-set.ts';

export const LONGEST_PROP_NAME = 30;
/** Rejected ones included. */
const MOST_LISTED_PROPS = 60;
export const FEWEST_PROP_SPLATS = 20;
const FEWEST_ROOM_SPLATS = 1000;
/** Of the room. Props are published whole, and sorted again whenever they move. */
const LARGEST_SHARE_IN_PROPS = 0.5;
const FARTHEST_FLOOR = 10;

/** The reason that it doesn't, or null. `count` is how many splats the master has. */
export function faultOf(edit: ArenaEdit, count: number): string | null {
  const { props, placement, layout, cover } = edit;
  if (placement.tilt.some((degrees) => Math.abs(degrees) > MOST_TILT_DEGREES)) {
    return `The room can be tilted by at most ${MOST_TILT_DEGREES} degrees.`;
  }
  if (Math.max(placement.scale, 1 / placement.scale) > LARGEST_RESCALE ** 2) {
    return 'That size is too far from the one that was found.';
  }
  if (Math.abs(placement.floor) > FARTHEST_FLOOR) return 'That floor is outside the room.';
  if (cover && !isCamera(cover)) return 'The cover picture must look across the room.';
  try {
    return listFaultOf(props) ?? splatFaultOf(edit, count) ?? (layout && layoutFaultOf(layout));
  } catch (error) {
    if (error instanceof SplatSetError) return error.message;
    throw error;
  }
}

function isCamera({ forward: [x, , z], fieldOfView }: NonNullable<ArenaEdit['cover']>): boolean {
  return Math.hypot(x, z) > 0.01 && fieldOfView.every((degrees) => degrees > 1 && degrees < 170);
}

function listFaultOf(props: readonly EditProp[]): string | null {
  if (props.length > MOST_LISTED_PROPS) return `A room lists at most ${MOST_LISTED_PROPS} props.`;
  if (props.filter(({ status }) => status === 'accepted').length > MOST_PROPS) {
    return `An arena has at most ${MOST_PROPS} props. Reject one first.`;
  }
  if (new Set(props.map(({ id }) => id)).size < props.length) return 'Two props have the same id.';
  if (props.some(({ name }) => name.trim() === '')) return 'A prop needs a name.';
  if (
    props.some(({ name, concept }) => Math.max(name.length, concept.length) > LONGEST_PROP_NAME + 4)
  ) {
    return `A prop’s name has at most ${LONGEST_PROP_NAME} characters.`;
  }
  return null;
}

function splatFaultOf({ props, erased: text }: ArenaEdit, count: number): string | null {
  const erased = readSet(text, count);
  const owned = new Uint8Array(count);
  let inProps = 0;
  for (const { name, status, splats } of props) {
    let [size, isShared] = [0, false];
    eachRun(splats, count, (start, end) => {
      for (let index = start; index < end; index++) {
        isShared ||= owned[index] === 1;
        owned[index] = 1;
        size += 1 - (erased[index] ?? 0);
      }
    });
    if (isShared) return `“${name}” shares splats with another prop.`;
    if (status !== 'accepted') continue;
    if (size < FEWEST_PROP_SPLATS) {
      return `“${name}” would be empty: a prop needs at least ${FEWEST_PROP_SPLATS} splats.`;
    }
    inProps += size;
  }
  const left = count - sizeOf(erased);
  if (text !== '' && left < Math.min(FEWEST_ROOM_SPLATS, count))
    return 'That would erase the whole room.';
  return inProps > LARGEST_SHARE_IN_PROPS * left
    ? 'Props can make up at most half of the room.'
    : null;
}
