/** What picture and sound need to know of a pose, beyond what a snapshot says. */
import type { Move } from '../sim/moves.ts';
import { PHASE_UNIT, type PoseId } from '../sim/poses.ts';
import type { FighterSnapshot } from '../sim/snapshot.ts';
import { ROSTER } from './roster.ts';

const MOVES = new Map<PoseId, Move>(
  ROSTER.flatMap(({ kit }) => kit.moves).map((move) => [move.pose, move]),
);

/** The move that a strike's pose shows. Of one that fighters share, it is any fighter's version. */
export const moveOfPose = (pose: PoseId): Move | undefined => MOVES.get(pose);

/** Falls that the animation plays out, with the phase at which the body meets the floor. */
export const TOUCHDOWNS: Partial<Record<PoseId, number>> = {
  knockedDown: 0.42 * PHASE_UNIT,
  swept: 0.62 * PHASE_UNIT,
  knockedBack: 0.54 * PHASE_UNIT,
  knockedOut: 0.56 * PHASE_UNIT,
  wallSlump: 0.56 * PHASE_UNIT,
  'thrown.gutPunches': 0.905 * PHASE_UNIT,
  'thrown.headbutt': 0.905 * PHASE_UNIT,
  'thrown.climbingKick': 0.905 * PHASE_UNIT,
};

/** The phases of blows to the body that a throw shows before the one that hurts. */
export const JOLTS: Partial<Record<PoseId, readonly number[]>> = {
  'thrown.gutPunches': [0.19 * PHASE_UNIT, 0.39 * PHASE_UNIT],
  'thrown.headbutt': [0.23 * PHASE_UNIT],
};

/** The phases between which a throw holds a body overhead. */
export const LIFTS: Partial<Record<PoseId, readonly [number, number]>> = {
  'throw.bodySlam': [0.33 * PHASE_UNIT, 0.72 * PHASE_UNIT],
  'throw.chokeslam': [0.33 * PHASE_UNIT, 0.72 * PHASE_UNIT],
  'throw.powerbomb': [0.33 * PHASE_UNIT, 0.72 * PHASE_UNIT],
  'throw.spinebuster': [0.33 * PHASE_UNIT, 0.72 * PHASE_UNIT],
  'throw.climbingKick': [0.33 * PHASE_UNIT, 0.8 * PHASE_UNIT],
};

/** Falls that the sim plays out, and ends as the body lands. */
const FLIGHTS: ReadonlySet<PoseId> = new Set(['launched', 'parried', 'juggled', 'spun', 'slammed']);
const LANDINGS: ReadonlySet<PoseId> = new Set([
  'lying',
  'techRollLeft',
  'techRollRight',
  'backRoll',
]);

/** Whether the fighter's pose began with a body coming down out of the air. */
export const beganWithLanding = ({ pose, previous }: FighterSnapshot): boolean =>
  LANDINGS.has(pose) && FLIGHTS.has(previous.pose);

export { LANE_HALF_WIDTH } from '../sim/contact.ts';
export { BODY_RADIUS } from '../sim/stage.ts';
