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
