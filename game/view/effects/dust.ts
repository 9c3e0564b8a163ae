/** Dust where a body meets the floor or a wall, and under feet that push off hard. */
import { Color, MathUtils, Vector3 } from 'three';
import { beganWithLanding, TOUCHDOWNS } from '../../content/pose-facts.ts';
import { PHASE_UNIT, type PoseId } from '../../sim/poses.ts';
import type { FighterSnapshot, Side, Snapshot } from '../../sim/snapshot.ts';
import { positionOf } from '../body/act.ts';
import { type Joints, UP } from '../body/skeleton.ts';
import type { Shot } from '../camera/shot.ts';
import { ageOf } from '../moments.ts';
import { floorAt, flown, type Mark, mark, scatter, screenAt, times } from './marks.ts';

const { lerp } = MathUtils;

const COLOUR = new Color('#d9cdb8');
/** About how long a fall's animation lasts, so that its phase can age the dust. */
const FALL_TICKS = 30;
/** A throw that ends with the chest lower than this, in metres, is a slam. */
const SLAM_HEIGHT = 0.55;
const PUSHING_OFF: ReadonlySet<PoseId> = new Set(['dash', 'backdash', 'run', 'jump']);

interface Cloud {
  readonly puffs: number;
  /** Metres: how far they roll out, and their radius by then. */
  readonly range: number;
  readonly radius: number;
  readonly opacity: number;
  readonly ticks: number;
}

const CLOUDS = {
  body: { puffs: 14, range: 1, radius: 0.3, opacity: 0.65, ticks: 30 },
  wall: { puffs: 12, range: 0.85, radius: 0.34, opacity: 0.75, ticks: 36 },
  feet: { puffs: 6, range: 0.45, radius: 0.15, opacity: 0.4, ticks: 15 },
} satisfies Record<string, Cloud>;

/** Puffs that roll out over the surface whose `normal` is given. */
function billow(cloud: Cloud, origin: Vector3, normal: Vector3, age: number, shot: Shot): Mark[] {
  if (age < 0 || age >= cloud.ticks) return [];
  const life = (age + 1) / (cloud.ticks + 1);
  const tangent = normal === UP ? new Vector3(1, 0, 0) : UP;
  return times(cloud.puffs, (index) => {
    const chance = (trait: number): number => scatter(cloud.puffs, index, trait);
    const radius = cloud.radius * lerp(0.35, 1, flown(life)) * lerp(0.7, 1.2, chance(0));
    const place = tangent
      .clone()
      .applyAxisAngle(normal, (2 * Math.PI * (index + chance(1))) / cloud.puffs)
      .multiplyScalar(cloud.range * lerp(0.3, 1, flown(life)) * lerp(0.6, 1, chance(2)))
      .addScaledVector(normal, 0.4 * radius + 0.4 * cloud.radius * life)
      .add(origin);
    return mark(
      screenAt(place, shot),
      { radians: 0.3 * chance(3), halfLength: 1.25 * radius, halfWidth: radius },
      {
        shape: 'puff',
        colour: COLOUR,
        opacity: cloud.opacity * (1 - life) ** 1.5,
        detail: chance(4),
      },
    );
  });
}

function thud(place: Vector3, age: number, shot: Shot): Mark[] {
  const life = (age + 1) / 13;
  const puffs = billow(CLOUDS.body, place.clone().setY(0), UP, age, shot);
  if (age < 0 || life >= 1) return puffs;
  const wave = { shape: 'ring', colour: COLOUR, opacity: 0.5 * (1 - life), detail: 0.4 } as const;
  return [mark(floorAt(place), { halfLength: lerp(0.4, 1.15, flown(life)) }, wave), ...puffs];
}

const startOf = ({ startX, startZ }: FighterSnapshot): Vector3 =>
  positionOf({ x: startX, y: 0, z: startZ });

function fallDust(fighter: FighterSnapshot, shot: Shot): Mark[] {
  const { pose, phase, previous, poseTicks } = fighter;
  if (beganWithLanding(fighter)) return thud(startOf(fighter), poseTicks, shot);
  const ticksOf = (phases: number): number => (FALL_TICKS * phases) / PHASE_UNIT;
  const [touchdown, earlier] = [TOUCHDOWNS[pose], TOUCHDOWNS[previous.pose]];
  if (touchdown !== undefined) return thud(positionOf(fighter), ticksOf(phase - touchdown), shot);
  if (earlier === undefined || previous.phase < earlier) return [];
  return thud(startOf(fighter), ticksOf(previous.phase - earlier) + poseTicks, shot);
}

function footDust(fighter: FighterSnapshot, shot: Shot): Mark[] {
  const hasLanded = fighter.previous.pose === 'jump' && fighter.y === 0;
  if (!hasLanded && !PUSHING_OFF.has(fighter.pose)) return [];
  return billow(CLOUDS.feet, startOf(fighter), UP, fighter.poseTicks, shot);
}

function impactDust(snapshot: Snapshot, side: Side, joints: Joints, shot: Shot): Mark[] {
  const fighter = snapshot.fighters[side];
  const impact = snapshot.impacts.find(({ victim }) => victim === side);
  if (impact?.kind === 'throw' && joints.spine_03.y < SLAM_HEIGHT) {
    return thud(joints.spine_01, ageOf(impact, snapshot), shot);
  }
  if (impact?.kind !== 'wallSplat') return [];
  const facing = new Vector3(fighter.facingX, 0, fighter.facingZ).normalize();
  const wall = positionOf(impact).setY(joints.spine_02.y);
  return billow(CLOUDS.wall, wall, facing, ageOf(impact, snapshot), shot);
}

export function dustOf(snapshot: Snapshot, side: Side, joints: Joints, shot: Shot): Mark[] {
  const fighter = snapshot.fighters[side];
  return [
    ...fallDust(fighter, shot),
    ...footDust(fighter, shot),
    ...impactDust(snapshot, side, joints, shot),
  ];
}
