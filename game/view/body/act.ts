/** What a fighter's body is doing: a pure function of the snapshot. */
import { MathUtils, Vector3 } from 'three';
import type { Animation, Limb, Pose } from '../../content/animation/pose.ts';
import { PHASE_UNIT, type PoseId } from '../../sim/poses.ts';
import type { FighterSnapshot, PoseMoment, Side, Snapshot } from '../../sim/snapshot.ts';
import { aimAt, commitment, followAim, makeRoom, strikingPoint } from './aim.ts';
import { blendPoses, isBlending, settling, shuffleFeet, takeover } from './blend.ts';
import type { Body } from './body.ts';
import { bearLoad } from './carry.ts';
import { courseOf, plantFeet } from './footing.ts';
import { isClinch } from './grip.ts';
import { asStruck, type Opponent, opponentOf } from './opponent.ts';
import type { Ring } from './ring.ts';
import { samplePose } from './sample.ts';
import { newPosture, type Posture, UP } from './skeleton.ts';
import { legSize, solveLimb } from './solve.ts';
import { floorPointOf, nudge } from './space.ts';
import { planesAround, solveWithin } from './walls.ts';

export { headingOf, positionOf } from './space.ts';

const BREATH_TICKS = 170;
/** Degrees that the chest heaves, when fresh and when nearly beaten. */
const BREATH_DEPTH = { fresh: 0.8, spent: 2.4 };
/** A blow shakes the body through the hit-stop, while its phase stands still. */
const SHUDDER = { ticks: 8, centimetres: 2.2, radiansPerTick: 2.2 };
/** Centimetres: a body whose hips are lower is not on its feet. */
const LOWEST_STANCE = 35;
/** Metres: nobody circles an opponent more tightly. */
const TIGHTEST_CIRCLE = 0.7;

/** The phases over which the two bodies of a throw part, and so need room again. */
const RELEASE = [0.76, 0.9] as const;

/** One moment of one pose, in body space with the fighter's place at that moment as its origin. */
interface Scene {
  readonly id: PoseId;
  readonly at: number;
  readonly travelled: Vector3;
  readonly isAirborne: boolean;
  readonly facesRight: boolean;
  readonly opponent: Opponent;
  /** Where a strike is aimed. */
  readonly target: Opponent;
}

/** A pose, and the metres forward that it has lunged. */
type Performance = readonly [Pose, number];

/** From 0 to 1: how far a pose gives way to an opponent who is too close. */
function shyness({ id, at }: Scene, { limb }: Animation): number {
  if (limb) return 1 - commitment(at);
  if (!isClinch(id)) return 1;
  return id.startsWith('throw') ? MathUtils.smoothstep(at, ...RELEASE) : 0;
}

function perform({ animations, skeleton: { rest } }: Body, scene: Scene): Performance {
  const { id, at, travelled, opponent, target } = scene;
  const animation = animations[id];
  const pose = samplePose(animation, at);
  if (animation.spinsToCamera && scene.facesRight) pose.spin[0] *= -1;

  const size = legSize(rest);
  makeRoom(pose, opponent, shyness(scene, animation), size);
  const course = courseOf(id, animation.pace ?? 'even', at, travelled);
  const aim = aimAt(rest, animation, target, course.whole.z - travelled.z);
  if (aim) followAim(pose, aim, at, size);
  if (!aim && !animation.pace) return [pose, 0];
  const lungeAt = (phase: number): number => (aim?.lunge ?? 0) * commitment(phase);
  plantFeet(pose, animation, at, {
    course: scene.isAirborne ? courseOf(id, 'even', at, new Vector3()) : course,
    lungeAt,
    radius: Math.max(opponent.centre.z, TIGHTEST_CIRCLE),
    size,
  });
  return [pose, lungeAt(at)];
}

/** The fighter's pose, taking over from the one that was cut off. */
function blended(body: Body, snapshot: Snapshot, side: Side, opponent: Opponent): Pose {
  const fighter = snapshot.fighters[side];
  const { previous, poseTicks } = fighter;
  const startOf = ({ startX, startZ }: PoseMoment): Vector3 =>
    floorPointOf(fighter, startX, startZ);
  const sceneOf = (moment: PoseMoment, origin: Vector3, ticksAgo: number): Scene => {
    const from = (seen: Opponent): Opponent => ({
      ...seen,
      centre: seen.centre.clone().sub(origin),
    });
    const at = moment.phase / PHASE_UNIT;
    const struck =
      at < 1 ? opponent : asStruck(opponent, snapshot, side, ticksAgo + moment.poseTicks);
    return {
      id: moment.pose,
      at,
      travelled: origin.clone().sub(startOf(moment)),
      isAirborne: fighter.y > 0 || (previous.pose === 'jump' && previous.phase < PHASE_UNIT),
      facesRight: facesRight(fighter, snapshot),
      opponent: from(opponent),
      target: from(struck),
    };
  };

  const animation = body.animations[fighter.pose];
  const [now] = perform(body, sceneOf(fighter, new Vector3(), 0));
  // A round's first pose follows one that was never seen.
  if (!isBlending(animation, poseTicks) || previous.poseTicks === 0) return now;

  const start = startOf(fighter);
  const [opening] = perform(body, sceneOf({ ...fighter, phase: 0 }, start, 0));
  // What the old pose was itself taking over from is forgotten: the guard, unless a strike follows.
  const forgotten = animation.limb ? opening : samplePose(body.animations.idle, 0);
  const shown = takeover(body.animations[previous.pose], previous.poseTicks - 1);
  const [old, lunged] = perform(body, sceneOf(previous, start, poseTicks));
  const cut = blendPoses(forgotten, old, shown);
  const share = takeover(animation, poseTicks);
  const pose = blendPoses(cut, now, share);
  const size = legSize(body.skeleton.rest);
  const lingering = lunged * Math.max(share - settling(poseTicks), 0);
  nudge(pose, pose.hips, new Vector3(0, 0, lingering), size);
  const isStanding = Math.min(cut.hips[1], opening.hips[1]) > LOWEST_STANCE;
  if (isStanding && (animation.pace || animation.limb || fighter.y === 0)) {
    shuffleFeet(pose, { cut, opening, now, ticks: poseTicks, share }, size);
  }
  return pose;
}

const facesRight = (fighter: FighterSnapshot, { axisX, axisZ }: Snapshot): boolean =>
  fighter.facingX * axisX + fighter.facingZ * axisZ > 0;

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

/** All of `posture` is overwritten. */
export function postureOf(
  ring: Ring,
  snapshot: Snapshot,
  side: Side,
  posture = newPosture(),
): Posture {
  const body = ring.bodies[side];
  const { rest } = body.skeleton;
  const opponent = opponentOf(ring, snapshot, side);
  const pose = blended(body, snapshot, side, opponent);
  // Whoever is knocked out watches nobody, and so their head sinks when a wall props them up.
  if (snapshot.fighters[side].health === 0) pose.watch[0] = 0;
  bearLoad(pose, body.animations, snapshot.fighters[side]);
  breathe(pose, snapshot, side);
  shudder(pose, snapshot, side);
  return solveWithin(
    planesAround(snapshot.fighters[side], ring.walls),
    rest,
    pose,
    opponent.neck,
    posture,
  );
}

const sketch = newPosture();

/** In body space, roughly where a limb strikes: for a fraction of a posture's cost, it knows of no wall. */
export function sketchStrike(ring: Ring, snapshot: Snapshot, side: Side, limb: Limb): Vector3 {
  const body = ring.bodies[side];
  const pose = blended(body, snapshot, side, opponentOf(ring, snapshot, side));
  const point = strikingPoint(solveLimb(body.skeleton.rest, pose, limb, sketch), limb);
  return point.clone().applyAxisAngle(UP, MathUtils.degToRad(pose.spin[0]));
}
