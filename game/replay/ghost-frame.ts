/** One frame of a ghost's track: all that is needed to draw a runner, as a row of whole numbers. */
import { NO_PROP } from '#game/sim/furniture.ts';
import { divide, lengthOf } from '#game/sim/geometry.ts';
import { POSES, type PoseId } from '#game/sim/poses.ts';
import type { GhostSnapshot, PropSnapshot, Snapshot } from '#game/sim/snapshot.ts';

/** Each field and its bytes, in the file's order. All are signed. */
export const FRAME_FIELDS = {
  x: 4,
  y: 2,
  z: 4,
  facingX: 2,
  facingZ: 2,
  pose: 2,
  phase: 2,
  poseTicks: 2,
  /** Where the pose began, from where the runner is. */
  startX: 2,
  startZ: 2,
  lastPose: 2,
  lastPhase: 2,
  lastPoseTicks: 2,
  lastStartX: 2,
  lastStartZ: 2,
  /** To the stop that the runner faces. */
  aim: 2,
  /** The prop that is reached for, the one in the hands, and the one in the air. */
  holding: 1,
  held: 1,
  thrown: 1,
  /** Of that one. Its place is from where the runner is. */
  flown: 1,
  thrownX: 2,
  thrownY: 2,
  thrownZ: 2,
  headingX: 2,
  headingZ: 2,
} as const;

export type Frame = Record<keyof typeof FRAME_FIELDS, number>;

export const FIELD_NAMES = Object.keys(FRAME_FIELDS) as (keyof Frame)[];
export const FRAME_BYTES = Object.values(FRAME_FIELDS).reduce((sum: number, it) => sum + it, 0);

/** Nobody runs so far in a frame: a hazard has sent the runner back. */
const LEAP = 400;
const MOST_POSE_TICKS = 255;

const short = (value: number): number => Math.min(Math.max(value, -32_768), 32_767);

/** Poses are numbered by their place in `POSES`. */
export function frameOf({ fighters: [runner, mark], props }: Snapshot): Frame {
  const { x, y, z, facingX, facingZ, phase, poseTicks, previous, holding } = runner;
  const thrown = props.findIndex(({ status }) => status === 'flying' || status === 'falling');
  const prop = props[thrown];
  return {
    ...{ x, y, z, facingX, facingZ, phase, poseTicks, holding, thrown },
    pose: POSES.indexOf(runner.pose),
    startX: short(runner.startX - x),
    startZ: short(runner.startZ - z),
    lastPose: POSES.indexOf(previous.pose),
    lastPhase: previous.phase,
    lastPoseTicks: previous.poseTicks,
    lastStartX: short(previous.startX - x),
    lastStartZ: short(previous.startZ - z),
    aim: short(lengthOf(mark.x - x, mark.z - z)),
    held: props.findIndex(({ status }) => status === 'held'),
    flown: Math.min(prop?.flown ?? 0, 127),
    thrownX: prop ? short(prop.x - x) : 0,
    thrownY: prop?.y ?? 0,
    thrownZ: prop ? short(prop.z - z) : 0,
    headingX: prop?.headingX ?? 0,
    headingZ: prop?.headingZ ?? 0,
  };
}

/** The tick between two frames. What cannot be blended is taken from the frame that knows of it. */
export function halfway(before: Frame, after: Frame): Frame {
  if (lengthOf(after.x - before.x, after.z - before.z) > LEAP) return before;
  const middle = (field: keyof Frame): number => divide(before[field] + after[field], 2);
  const beganBetween = after.poseTicks === 1;
  const base = beganBetween ? after : before;
  const [x, z] = [middle('x'), middle('z')];
  const goesOn = after.pose === before.pose && after.poseTicks > 1 && after.phase >= before.phase;
  const fliesOn = before.thrown !== NO_PROP && before.thrown === after.thrown;
  const glided = fliesOn ? (['flown', 'thrownX', 'thrownY', 'thrownZ'] as const) : [];
  return {
    ...base,
    ...Object.fromEntries(
      (['y', 'facingX', 'facingZ', ...glided] as const).map((field) => [field, middle(field)]),
    ),
    x,
    z,
    phase: beganBetween ? after.phase >> 1 : goesOn ? middle('phase') : before.phase,
    poseTicks: beganBetween ? 0 : Math.min(before.poseTicks + 1, MOST_POSE_TICKS),
    startX: base.startX + base.x - x,
    startZ: base.startZ + base.z - z,
    lastStartX: base.lastStartX + base.x - x,
    lastStartZ: base.lastStartZ + base.z - z,
  };
}

export function ghostSnapshotOf(frame: Frame, poses: readonly PoseId[]): GhostSnapshot {
  const { x, y, z, facingX, facingZ, holding, headingX, headingZ, flown } = frame;
  const place = { x: x + frame.thrownX, y: frame.thrownY, z: z + frame.thrownZ };
  const flight = { ...place, headingX, headingZ, flown, since: 0, by: 1 } as const;
  const prop = (index: number, status: PropSnapshot['status']) =>
    index === NO_PROP ? [] : [{ ...flight, index, status }];
  return {
    fighter: {
      ...{ x, y, z, facingX, facingZ, holding },
      pose: poses[frame.pose] ?? 'idle',
      phase: frame.phase,
      poseTicks: frame.poseTicks,
      startX: x + frame.startX,
      startZ: z + frame.startZ,
      previous: {
        pose: poses[frame.lastPose] ?? 'idle',
        phase: frame.lastPhase,
        poseTicks: frame.lastPoseTicks,
        startX: x + frame.lastStartX,
        startZ: z + frame.lastStartZ,
      },
      ...{ health: 1, maxHealth: 1, rage: false, roundsWon: 0, comboHits: 0, comboDamage: 0 },
      reachable: NO_PROP,
    },
    aim: frame.aim,
    props: [...prop(frame.held, 'held'), ...prop(frame.thrown, 'flying')],
  };
}
