/** Each pose among the movement that the sim gives it, with no match behind it. */
import { CLOSEST_DISTANCE } from '#game/sim/line.ts';
import { lastActiveFrame, type Move } from '#game/sim/moves.ts';
import { PHASE_UNIT, type PoseId, STRIDES, THROW_STYLES } from '#game/sim/poses.ts';
import type { FighterSnapshot, Snapshot } from '#game/sim/snapshot.ts';
import { faceOff } from './face-off.ts';

/** Lengths are millimetres, and `at` runs from 0 to 1. */
interface Course {
  readonly ticks: number;
  readonly forward?: number;
  readonly left?: number;
  /** The share of the way that is covered. */
  readonly pace?: (at: number) => number;
  readonly height?: (at: number) => number;
}

const slowing = (at: number): number => 1 - (1 - at) ** 2;
const pushed = (ticks: number, distance: number): Course => ({
  ticks,
  forward: -distance,
  pace: (at) => 1 - (6 / 7) ** (at * ticks),
});
const arc =
  (from: number, rise: number) =>
  (at: number): number =>
    from * (1 - at) + 4 * rise * at * (1 - at);

const COURSES: Partial<Record<PoseId, Course>> = {
  walkForward: { ticks: 30, forward: STRIDES.walk },
  walkBack: { ticks: 36, forward: -STRIDES.walk },
  run: { ticks: 30, forward: STRIDES.run },
  sidewalkLeft: { ticks: 30, left: STRIDES.sidewalk },
  sidewalkRight: { ticks: 30, left: -STRIDES.sidewalk },
  dash: { ticks: 18, forward: 640, pace: slowing },
  backdash: { ticks: 20, forward: -520, pace: slowing },
  sidestepLeft: { ticks: 20, left: 480, pace: slowing },
  sidestepRight: { ticks: 20, left: -480, pace: slowing },
  jump: { ticks: 38, height: arc(0, 550) },
  blockHigh: pushed(18, 250),
  blockLow: pushed(18, 250),
  hitHigh: pushed(24, 250),
  hitMid: pushed(24, 250),
  hitLow: pushed(24, 250),
  hitCrouching: pushed(24, 250),
  staggerHigh: pushed(32, 350),
  staggerMid: pushed(32, 350),
  launched: { ticks: 62, forward: -300, height: arc(0, 950) },
  parried: { ticks: 51, height: arc(0, 650) },
  juggled: { ticks: 48, forward: -400, height: arc(500, 500) },
  spun: { ticks: 56, forward: -600, height: arc(400, 700) },
  slammed: { ticks: 14, forward: -200, height: arc(600, 80) },
  swept: pushed(26, 200),
  knockedDown: pushed(26, 300),
  knockedBack: pushed(34, 1000),
  wallSplat: { ticks: 56, height: (at) => Math.max(300 - 1400 * at, 0) },
  backRoll: { ticks: 34, forward: -700, pace: slowing },
  techRollLeft: { ticks: 28, left: 500, pace: slowing },
  techRollRight: { ticks: 28, left: -500, pace: slowing },
  throwBroken: pushed(24, 300),
};
const IN_PLACE: Course = { ticks: 60 };

const PAIRS: readonly (readonly [PoseId, PoseId])[] = [
  ['grabbing', 'grabbed'],
  ['breakingThrow', 'throwBroken'],
  ...THROW_STYLES.map((style) => [`throw.${style}`, `thrown.${style}`] as const),
];
const APART = 2500;

/** The pose that the other fighter plays in step with this one. */
export const partnerOf = (pose: PoseId): PoseId | undefined =>
  PAIRS.find((pair) => pair.includes(pose))?.find((it) => it !== pose);

export const ticksOf = (pose: PoseId): number => (COURSES[pose] ?? IN_PLACE).ticks;

/** The first fighter, who faces +x, plays a pose that is no strike. */
export function stagePose(pose: PoseId, at: number): Snapshot {
  const course = COURSES[pose] ?? IN_PLACE;
  const { forward = 0, left = 0, pace = (even) => even, height } = course;
  const partner = partnerOf(pose);
  const distance = partner ? CLOSEST_DISTANCE : APART + Math.max(forward, 0);
  const moment = { phase: at * PHASE_UNIT };
  return faceOff({
    distance,
    first: {
      ...moment,
      pose,
      x: -distance / 2 + forward * pace(at),
      y: height?.(at) ?? 0,
      z: -left * pace(at),
    },
    second: partner ? { ...moment, pose: partner } : {},
  });
}

function strikePhase(move: Move, frame: number): number {
  if (frame < move.startup) return frame / move.startup;
  const recovered = frame - lastActiveFrame(move);
  return recovered <= 0
    ? 1 + (frame - move.startup) / move.active
    : 2 + (recovered - 1) / move.recovery;
}

/** The first fighter, who faces +x, is `distance` from the second on the first active frame. */
export function stageMove(move: Move, frame: number, distance: number): Snapshot {
  const { pose, advance, startup, stance } = move;
  const startX = -distance / 2 - advance;
  const first: Partial<FighterSnapshot> = {
    pose,
    phase: PHASE_UNIT * strikePhase(move, frame),
    startX,
    x: startX + advance * Math.min(frame / startup, 1),
  };
  const y = Math.max(550 - 1.5 * frame ** 2, 0);
  const jumping = {
    y,
    previous: { pose: 'jump', phase: PHASE_UNIT / 2, poseTicks: 19, startX, startZ: 0 },
  } as const;
  return faceOff({ distance, first: stance === 'jumping' ? { ...first, ...jumping } : first });
}
