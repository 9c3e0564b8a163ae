/** Where the opponent is, for a fighter's eyes and strikes. */
import { MathUtils, type Vector3 } from 'three';
import type { Animation } from '../../content/animation/pose.ts';
import { PHASE_UNIT, type PoseId } from '../../sim/poses.ts';
import type { Side, Snapshot } from '../../sim/snapshot.ts';
import { blendPoses, takeover } from './blend.ts';
import type { Ring } from './ring.ts';
import { samplePose, valueAt } from './sample.ts';
import { legSize } from './solve.ts';
import { floorPointOf } from './space.ts';

/** Metres from the hips to the base of the neck. */
const TORSO = 0.55;
/** Metres from the spine to the front of a trunk or a face. */
const HALF_DEPTH = 0.13;
/** Heights between which the nearest target turns from the leading leg into the trunk. */
export const KNEE_TO_HIP = [0.45, 0.95] as const;
/** Metres from a victim's centre to where the sim marks an impact. */
const IMPACT_DEPTH = 0.18;
/** Metres that a blow drives on, so that through the hit-stop it touches the body that it has bent. */
const FOLLOW_THROUGH = 0.07;
/** The reactions of a body that was not standing when it was struck. */
const STRUCK_LOW: readonly PoseId[] = ['juggled', 'spun', 'slammed', 'groundHit', 'hitCrouching'];

/** In the fighter's body space. */
export interface Opponent {
  readonly centre: Vector3;
  readonly neck: Vector3;
  /** Metres in front of the centre that the opponent's guard offers a strike at this height. */
  frontAt(height: number): number;
  /** Metres by which the opponent stands taller. */
  readonly taller: number;
  /** From 0 to 1: how far strikes leave their own height for `height`, as for a body in the air. */
  readonly afloat: number;
  readonly height: number;
}

const otherSide = (side: Side): Side => (side === 0 ? 1 : 0);

function frontOf({ tracks }: Animation, height: number): number {
  const [forward, up] = [valueAt(tracks.hips, 0, 0) / 100, valueAt(tracks.hips, 0, 1) / 100];
  const lean = MathUtils.degToRad(valueAt(tracks.chest, 0, 1));
  const trunk = forward + Math.sin(lean) * MathUtils.clamp(height - up, 0, TORSO) + HALF_DEPTH;
  const shin = valueAt(tracks.leftFoot, 0, 0) / 100;
  return MathUtils.lerp(shin, trunk, MathUtils.smoothstep(height, ...KNEE_TO_HIP));
}

export function opponentOf({ bodies }: Ring, { fighters }: Snapshot, side: Side): Opponent {
  const [fighter, other] = [fighters[side], fighters[otherSide(side)]];
  const { animations, skeleton } = bodies[otherSide(side)];
  const now = samplePose(animations[other.pose], other.phase / PHASE_UNIT);
  const share = takeover(animations[other.pose], other.poseTicks);
  const { pose, phase } = other.previous;
  const { hips, chest } =
    share < 1 ? blendPoses(samplePose(animations[pose], phase / PHASE_UNIT), now, share) : now;

  const centre = floorPointOf(fighter, other.x, other.z).setY((other.y - fighter.y) / 1000);
  const height = centre.y + (legSize(skeleton.rest) * hips[1]) / 100;
  const upright = Math.cos(MathUtils.degToRad(chest[1]));
  const isLevel = 1 - MathUtils.smoothstep(upright, 0.2, 0.7);
  return {
    centre,
    neck: centre.clone().setY(height + TORSO * upright),
    frontAt: (at) => frontOf(animations.idle, at),
    taller: skeleton.rest.neck_01.y - bodies[side].skeleton.rest.neck_01.y,
    afloat: isLevel * MathUtils.smoothstep(other.y, 0, 150),
    height,
  };
}

/**
 * A strike that has landed stays aimed at where it did, or it would chase the victim's pushback.
 * Only a blow of the last `ticks` ticks counts.
 */
export function asStruck(
  opponent: Opponent,
  snapshot: Snapshot,
  side: Side,
  ticks: number,
): Opponent {
  const impact = snapshot.impacts.find(({ victim }) => victim !== side);
  if (!impact || snapshot.tick - impact.tick > ticks) return opponent;
  const fighter = snapshot.fighters[side];
  const { pose, previous } = snapshot.fighters[otherSide(side)];
  // A wall splat has taken the place of the blow's own mark, but the flight began at the blow.
  const isSplat = impact.kind === 'wallSplat';
  const centre = isSplat
    ? floorPointOf(fighter, previous.startX, previous.startZ)
    : floorPointOf(fighter, impact.x, impact.z);
  if (!isSplat) centre.z += IMPACT_DEPTH;
  if (impact.kind !== 'block' && impact.kind !== 'armour') centre.z += FOLLOW_THROUGH;
  const isOver = pose === 'lying' || pose === 'crouch' || pose.startsWith('techRoll') || isSplat;
  const afloat = STRUCK_LOW.includes(isOver ? previous.pose : pose) ? 1 : 0;
  return { ...opponent, centre, afloat, height: (impact.y - fighter.y) / 1000 };
}
