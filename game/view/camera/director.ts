/** The fight camera. It has no memory: each push-in is eased by something that the snapshot counts. */
import { MathUtils, Vector3 } from 'three';
import type { FighterSnapshot, RunSnapshot, Side, Snapshot } from '../../sim/snapshot.ts';
import { positionOf } from '../body/act.ts';
import { loadShare } from '../body/carry.ts';
import type { Joints } from '../body/skeleton.ts';
import { liftShare, slowMotionShare, throwShare } from '../moments.ts';
import { blendFramings, type Framing, shotOf } from './framing.ts';
import type { Shot } from './shot.ts';
import { type Floor, wallPush } from './walls.ts';

const { degToRad, lerp, smootherstep } = MathUtils;

/** Degrees from side-on. Play never goes past the wall's, so left and right stay the screen's. */
const SWINGS = { wall: 35, slowMotion: 14, throw: 14 } as const;
/** The margin is room for a fighter who lies flat. Furniture may hide legs. */
const SIDE_ON = { bottom: -0.17, top: 1.88, eye: 1.5, margin: 1.1, hiddenBelow: 0.95 };
const COURSE = { width: 2.9, bottom: -0.45, top: 2.05, eye: 2.15, hiddenBelow: 0.3 };
/** Push-ins. They grow upwards with the bodies, and the second loses the shins of any who stand. */
const CLOSE = {
  throw: { bottom: -0.1, top: 1.62, eye: 1.4, margin: 0.85 },
  knees: { bottom: -0.1, top: 1.78, eye: 1.25, margin: 0.8 },
};
const [STANDING_HIPS, HIPS_TO_KNEES, OVERHEAD] = [1, 0.4, 2.35];
/** Joints that may be a body's highest, and the room above each. Feet may go behind the HUD. */
const TOPMOST = [
  ['head', 0.2],
  ['pelvis', 0.35],
  ['foot_l', -0.15],
  ['foot_r', -0.15],
] as const;
/** Heights over which the camera starts to follow a body upwards. */
const LIFT_ONSET = 0.12;
/** A wall stands a level body upright at once. The camera catches up, from the height of a juggle. */
const SPLAT = { from: 1.75, ticks: 12 };
/** Room for a prop over a fighter's head. Its top may go behind the HUD. */
const LOAD_HEIGHT = 0.55;

const SIDES = [0, 1] as const;

type Bodies = readonly [Joints, Joints];

function crownOf(snapshot: Snapshot, side: Side, joints: Joints): number {
  const { pose, poseTicks, previous } = snapshot.fighters[side];
  const body = Math.max(...TOPMOST.map(([bone, above]) => joints[bone].y + above));
  const crown = body + LOAD_HEIGHT * loadShare(snapshot, side);
  if (pose !== 'wallSplat' && previous.pose !== 'wallSplat') return crown;
  const pinned = poseTicks + (pose === 'wallSplat' ? 0 : previous.poseTicks);
  return lerp(Math.min(crown, SPLAT.from), crown, MathUtils.smoothstep(pinned, 0, SPLAT.ticks));
}

/** How far a height is above another, or 0, with the corner rounded. */
function excess(height: number, over: number): number {
  const onset = MathUtils.clamp(height - over + LIFT_ONSET, 0, 2 * LIFT_ONSET);
  return onset ** 2 / (4 * LIFT_ONSET) + Math.max(height - over - LIFT_ONSET, 0);
}

/** 1 for a fighter who faces screen-right, -1 for one who faces left. */
export const facingOf = ({ facingX, facingZ }: FighterSnapshot, axis: Vector3): number =>
  new Vector3(facingX, 0, facingZ).normalize().dot(axis);

/** Both fighters, whole. It follows a body upwards only past standing height, so it doesn't twitch. */
function play(snapshot: Snapshot, bodies: Bodies, axis: Vector3, floor: Floor): Framing {
  const { fighters } = snapshot;
  const [first, second] = [positionOf(fighters[0]).setY(0), positionOf(fighters[1]).setY(0)];
  const centre = first.clone().lerp(second, 0.5);
  const crown = Math.max(...SIDES.map((side) => crownOf(snapshot, side, bodies[side])));
  const lift = excess(crown, SIDE_ON.top);
  const push = wallPush(centre, axis, floor);
  /** A wall has the last word on the angle. */
  const swing = (degrees: number): number =>
    degToRad(SWINGS.wall * push + degrees * (1 - smootherstep(Math.abs(push), 0, 0.6)));

  const sideOn: Framing = {
    centre,
    span: second.clone().sub(first),
    margin: SIDE_ON.margin,
    bottom: SIDE_ON.bottom + 0.1 * lift,
    top: SIDE_ON.top + lift,
    eye: SIDE_ON.eye + 0.45 * lift,
    hiddenBelow: SIDE_ON.hiddenBelow,
    swing: swing(0),
  };
  const { throw: whole, knees } = CLOSE;
  const lifted = lerp(whole.top, OVERHEAD, Math.max(...fighters.map(liftShare)));
  const wholeBodies = { ...sideOn, ...whole, top: lifted + 1.1 * excess(crown, lifted) };
  const lowestHips = Math.min(...bodies.map(({ pelvis }) => pelvis.y), STANDING_HIPS);
  const fromTheKnees = {
    ...sideOn,
    ...knees,
    top: knees.top + excess(crown, knees.top),
    bottom: knees.bottom + excess(lowestHips, HIPS_TO_KNEES),
  };

  let framing = sideOn;
  const pushIn = (share: number, to: Framing, degrees: number): void => {
    framing = blendFramings(framing, { ...to, swing: swing(degrees) }, share);
  };
  for (const fighter of fighters) {
    pushIn(throwShare(fighter), wholeBodies, SWINGS.throw * facingOf(fighter, axis));
  }
  const turn = snapshot.round % 2 === 0 ? 1 : -1;
  pushIn(slowMotionShare(snapshot), fromTheKnees, SWINGS.slowMotion * turn);
  return framing;
}

/** The runner and the floor ahead, from high enough to judge the way round a hazard. */
function course({ fighters: [runner] }: Snapshot, run: RunSnapshot, axis: Vector3): Framing {
  const centre = new Vector3(runner.x + run.leadX, 0, runner.z + run.leadZ).divideScalar(1000);
  return {
    ...SIDE_ON,
    ...COURSE,
    centre,
    span: axis.clone().multiplyScalar(COURSE.width),
    swing: 0,
  };
}

/** `bodies` are the fighters' joints, as `showFighter` gives them. */
export function frameShot(snapshot: Snapshot, bodies: Bodies, aspect: number, floor: Floor): Shot {
  const axis = new Vector3(snapshot.axisX, 0, snapshot.axisZ).normalize();
  const { run } = snapshot;
  return shotOf(
    run ? course(snapshot, run, axis) : play(snapshot, bodies, axis, floor),
    axis,
    aspect,
  );
}
