/** What a fighter's body is doing: a pure function of the snapshot. */
import { MathUtils, Vector3 } from 'three';
import { ANIMATIONS } from '../../content/animation/library.ts';
import type { Pose } from '../../content/animation/pose.ts';
import { PHASE_UNIT } from '../../sim/poses.ts';
import type { FighterSnapshot, PoseMoment, Side, Snapshot } from '../../sim/snapshot.ts';
import { aimStrike, makeRoom, type Opponent } from './aim.ts';
import { blendPoses, samplePose } from './sample.ts';
import { type Joints, type Posture, UP } from './skeleton.ts';
import { solvePosture } from './solve.ts';

const BREATH_TICKS = 170;
/** Degrees that the chest heaves, when fresh and when nearly beaten. */
const BREATH_DEPTH = { fresh: 0.8, spent: 2.4 };
/** Metres from the hips to the base of the neck. */
const TORSO = 0.55;

/** In metres at fighter scale, on arena axes. */
export const positionOf = ({ x, y, z }: Pick<FighterSnapshot, 'x' | 'y' | 'z'>): Vector3 =>
  new Vector3(x, y, z).divideScalar(1000);

/** The turn about +y that takes body space to arena axes. */
export const headingOf = (fighter: FighterSnapshot): number =>
  Math.atan2(fighter.facingX, fighter.facingZ);

function locate(other: FighterSnapshot, from: FighterSnapshot): Opponent {
  const centre = positionOf(other).sub(positionOf(from)).applyAxisAngle(UP, -headingOf(from));
  const { hips, chest } = blended(other, ({ pose, phase }) =>
    samplePose(ANIMATIONS[pose], phase / PHASE_UNIT),
  );
  const hipHeight = centre.y + hips[1] / 100;
  return {
    centre,
    neck: centre.clone().setY(hipHeight + TORSO * Math.cos(MathUtils.degToRad(chest[1]))),
    airborneAt: other.pose === 'launched' ? hipHeight : null,
  };
}

function blended(fighter: FighterSnapshot, poseAt: (moment: PoseMoment) => Pose): Pose {
  const share = (fighter.poseTicks + 1) / ANIMATIONS[fighter.pose].blendTicks;
  if (share >= 1) return poseAt(fighter);
  return blendPoses(poseAt(fighter.previous), poseAt(fighter), MathUtils.smoothstep(share, 0, 1));
}

export function postureOf(rest: Joints, snapshot: Snapshot, side: Side): Posture {
  const fighter = snapshot.fighters[side];
  const opponent = locate(snapshot.fighters[side === 0 ? 1 : 0], fighter);
  const pose = blended(fighter, (moment) => {
    const animation = ANIMATIONS[moment.pose];
    const at = moment.phase / PHASE_UNIT;
    const sampled = samplePose(animation, at);
    const striking = animation.limb
      ? MathUtils.smoothstep(at, 0, 0.8) - MathUtils.smoothstep(at, 2.3, 3)
      : 0;
    makeRoom(sampled, opponent, 1 - striking);
    aimStrike(rest, animation, at, sampled, opponent);
    return sampled;
  });

  const breath = Math.sin(2 * Math.PI * (snapshot.tick / BREATH_TICKS + side / 3));
  const vigour = fighter.health / fighter.maxHealth;
  pose.chest[1] += breath * MathUtils.lerp(BREATH_DEPTH.spent, BREATH_DEPTH.fresh, vigour);
  return solvePosture(rest, pose, opponent.neck);
}
