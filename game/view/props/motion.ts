/** Where a whole prop is, in the hands and in the air: a pure function of the snapshot. */
import { MathUtils, Quaternion, Vector3 } from 'three';
import { PHASE_UNIT, PROP_PHASES } from '../../sim/poses.ts';
import type { PropSnapshot, Snapshot } from '../../sim/snapshot.ts';
import { type Joints, LEFT } from '../body/skeleton.ts';
import { headingOf, positionOf } from '../body/space.ts';
import { type Piece, type Placing, turnAboutUp } from './furniture.ts';

/** Radians a tick, head over heels. */
const TUMBLE = 0.17;
/** What is taller than it is wide is carried lying back, by this many radians. */
const LEAN = -1.35;
const LARGEST_GAP = 0.32;
const RAISED_BY = 0.85 * PHASE_UNIT;

const isTall = ({ height, radius }: Piece): boolean => height > 2.4 * radius;

/** From the hands up to its middle. */
export const gapOf = (piece: Piece): number =>
  Math.min(isTall(piece) ? 0.7 * piece.radius : 0.45 * piece.height, LARGEST_GAP);

/** With its length from hand to hand, and then pitched forwards. */
function carriedTurn(piece: Piece, heading: number, pitch: number): Quaternion {
  const { x, z } = piece.spine[1].clone().sub(piece.spine[0]);
  const lean = new Quaternion().setFromAxisAngle(LEFT, pitch + (isTall(piece) ? LEAN : 0));
  return turnAboutUp(heading)
    .multiply(lean)
    .multiply(turnAboutUp(Math.atan2(z, x)));
}

function inHands(piece: Piece, { by }: PropSnapshot, snapshot: Snapshot, joints: Joints): Placing {
  const fighter = snapshot.fighters[by];
  const at = joints.hand_l.clone().lerp(joints.hand_r, 0.5);
  at.y += gapOf(piece);
  const raised =
    fighter.pose === 'lift' ? MathUtils.smoothstep(fighter.phase, PROP_PHASES.grip, RAISED_BY) : 1;
  return {
    turn: new Quaternion().slerp(carriedTurn(piece, headingOf(fighter), 0), raised),
    at: piece.middle.clone().lerp(at, Math.min(1.6 * raised, 1)),
  };
}

/** Of its middle. A broken prop is where it broke. */
export function placingOf(
  piece: Piece,
  prop: PropSnapshot,
  snapshot: Snapshot,
  bodies: readonly [Joints, Joints],
): Placing {
  if (prop.status === 'held') return inHands(piece, prop, snapshot, bodies[prop.by]);
  if (prop.status === 'standing' || (prop.status === 'broken' && prop.flown === 0)) {
    return { turn: new Quaternion(), at: piece.middle.clone() };
  }
  const heading = Math.atan2(prop.headingX, prop.headingZ);
  return { turn: carriedTurn(piece, heading, TUMBLE * prop.flown), at: positionOf(prop) };
}

export const headingVector = ({ headingX, headingZ }: PropSnapshot): Vector3 =>
  new Vector3(headingX, 0, headingZ).normalize();
