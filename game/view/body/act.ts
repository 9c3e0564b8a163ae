/** What a fighter's body is doing: a pure function of the snapshot. */
import { MathUtils, Vector3 } from 'three';
import type { Animation, Animations, Pose } from '../../content/animation/pose.ts';
import { PHASE_UNIT } from '../../sim/poses.ts';
import type { FighterSnapshot, PoseMoment, Side, Snapshot } from '../../sim/snapshot.ts';
import { aimStrike, commitment, makeRoom, type Opponent } from './aim.ts';
import type { Ring } from './ring.ts';
import { blendPoses, samplePose } from './sample.ts';
import { type Posture, UP } from './skeleton.ts';
import { solvePosture } from './solve.ts';

const BREATH_TICKS = 170;
/** Degrees that the chest heaves, when fresh and when nearly beaten. */
const BREATH_DEPTH = { fresh: 0.8, spent: 2.4 };
/** A blow shakes the body through the hit-stop, while its phase stands still. */
const SHUDDER = { ticks: 8, centimetres: 2.2, radiansPerTick: 2.2 };
/** Metres from the hips to the base of the neck. */
const TORSO = 0.55;

/** In metres at fighter scale, on arena axes. */
export const positionOf = ({ x, y, z }: Pick<FighterSnapshot, 'x' | 'y' | 'z'>): Vector3 =>
  new Vector3(x, y, z).divideScalar(1000);

/** The turn about +y that takes body space to arena axes. */
export const headingOf = (fighter: FighterSnapshot): number =>
  Math.atan2(fighter.facingX, fighter.facingZ);

/** The fighter's pose, taking over from the one that was cut off. */
function blended(
  animations: Animations,
  fighter: FighterSnapshot,
  poseAt: (of: Animation, at: number) => Pose,
): Pose {
  const poseOf = ({ pose, phase }: PoseMoment): Pose =>
    poseAt(animations[pose], phase / PHASE_UNIT);
  const share = (fighter.poseTicks + 1) / animations[fighter.pose].blendTicks;
  if (share >= 1) return poseOf(fighter);
  return blendPoses(poseOf(fighter.previous), poseOf(fighter), MathUtils.smoothstep(share, 0, 1));
}

function locate(animations: Animations, other: FighterSnapshot, from: FighterSnapshot): Opponent {
  const centre = positionOf(other).sub(positionOf(from)).applyAxisAngle(UP, -headingOf(from));
  const { hips, chest } = blended(animations, other, samplePose);
  const hipHeight = centre.y + hips[1] / 100;
  const neck = centre.clone().setY(hipHeight + TORSO * Math.cos(MathUtils.degToRad(chest[1])));
  const isLevel = MathUtils.smoothstep(-chest[1], 40, 80);
  return { centre, neck, hipHeight, afloat: other.y > 0 ? isLevel : 0 };
}

function breathe(pose: Pose, { fighters, tick }: Snapshot, side: Side): void {
  const breath = Math.sin(2 * Math.PI * (tick / BREATH_TICKS + side / 3));
  const vigour = fighters[side].health / fighters[side].maxHealth;
  pose.chest[1] += breath * MathUtils.lerp(BREATH_DEPTH.spent, BREATH_DEPTH.fresh, vigour);
}

function shudder(pose: Pose, { impacts, tick }: Snapshot, side: Side): void {
  const impact = impacts.find(({ victim }) => victim === side);
  if (!impact) return;
  const age = tick - impact.tick;
  const left = Math.max(1 - age / SHUDDER.ticks, 0);
  pose.hips[0] -= SHUDDER.centimetres * left * Math.cos(age * SHUDDER.radiansPerTick);
}

export function postureOf({ bodies }: Ring, snapshot: Snapshot, side: Side): Posture {
  const { skeleton, animations } = bodies[side];
  const { rest } = skeleton;
  const other = side === 0 ? 1 : 0;
  const fighter = snapshot.fighters[side];
  const opponent = locate(bodies[other].animations, snapshot.fighters[other], fighter);
  const facesRight = fighter.facingX * snapshot.axisX + fighter.facingZ * snapshot.axisZ > 0;
  const pose = blended(animations, fighter, (animation, at) => {
    const sampled = samplePose(animation, at);
    if (animation.spinsToCamera && facesRight) sampled.spin[0] *= -1;
    makeRoom(sampled, opponent, animation.limb ? 1 - commitment(at) : 1);
    aimStrike(rest, animation, at, sampled, opponent);
    return sampled;
  });
  breathe(pose, snapshot, side);
  shudder(pose, snapshot, side);
  return solvePosture(rest, pose, opponent.neck);
}
