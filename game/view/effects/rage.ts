/** Flames that rise off a fighter in rage, and the flourish with which a rage move begins. */
import { Color, MathUtils } from 'three';
import { moveOfPose } from '../../content/pose-facts.ts';
import { PHASE_UNIT, type PoseId } from '../../sim/poses.ts';
import type { FighterSnapshot, Side, Snapshot } from '../../sim/snapshot.ts';
import type { BoneName, Joints } from '../body/skeleton.ts';
import type { Shot } from '../camera/shot.ts';
import { flourishAge, flourishShare } from '../moments.ts';
import { flare, flash, later, ring, spray } from './bursts.ts';
import { floorAt, type Mark, mark, scatter, screenAt, times } from './marks.ts';

const { lerp } = MathUtils;

export const RAGE_COLOUR = new Color('#ff1e0a');
const EMBER_COLOUR = new Color('#ff5a14');
const FLAME_TICKS = 34;
const BURNING: readonly BoneName[] = [
  'spine_01',
  'spine_03',
  'upperarm_l',
  'upperarm_r',
  'lowerarm_l',
  'lowerarm_r',
  'hand_l',
  'hand_r',
  'calf_l',
  'calf_r',
];
const RESULT_POSES: ReadonlySet<PoseId> = new Set(['win', 'winMatch', 'lose']);
const RAYS = 26;
const ON_THE_CHEST = [
  flash(0.9, 8),
  flare(2.4, 0, 12),
  later(13, ring({ radii: [0.3, 1.7], ticks: 12 })),
  later(13, spray({ count: 22, spread: Math.PI, range: 1.8, drop: 0, ticks: 12 })),
];
const ON_THE_FLOOR = [0, 6, 12].map((tick) => later(tick, ring({ radii: [0.3, 1.6], ticks: 13 })));

/** From 0 to 1. A rage move spends the rage, but burns until it has struck. */
export function burning({ rage, health, pose, phase }: FighterSnapshot): number {
  if (moveOfPose(pose)?.rage) return 1 - MathUtils.smoothstep(phase / PHASE_UNIT, 2, 2.6);
  return rage && health > 0 && !RESULT_POSES.has(pose) ? 1 : 0;
}

function flames(joints: Joints, tick: number, strength: number, shot: Shot): Mark[] {
  return BURNING.flatMap((bone, index) => {
    const cycle = tick / FLAME_TICKS + scatter(0, index, 0);
    const life = cycle % 1;
    const chance = (trait: number): number => scatter(Math.floor(cycle), index, trait);
    const opacity = strength * Math.sin(Math.PI * life);
    const x = lerp(-0.12, 0.12, chance(0));
    return [
      mark(
        screenAt(joints[bone], shot, -0.15),
        { x, y: 0.3 * life, halfLength: lerp(0.2, 0.1, life), halfWidth: 0.3 },
        { shape: 'glow', colour: RAGE_COLOUR, opacity: 0.4 * opacity },
      ),
      mark(
        screenAt(joints[bone], shot, 0.1),
        {
          x: 1.5 * x + 0.03 * Math.sin(7 * life + index),
          y: lerp(0.3, 0.6, chance(1)) * life,
          radians: Math.PI / 2,
          halfLength: 0.035,
          halfWidth: 0.008,
        },
        { shape: 'streak', colour: EMBER_COLOUR, opacity, heat: 0.7 },
      ),
    ];
  });
}

/** Light rushes in on the fighter, and then bursts out. */
function flourish(fighter: FighterSnapshot, joints: Joints, shot: Shot): Mark[] {
  const age = flourishAge(fighter);
  if (age === null) return [];
  const opacity = flourishShare(fighter);
  const behind = screenAt(joints.spine_02, shot, -0.45);
  const rays = times(RAYS, (index) => {
    const radians = (2 * Math.PI * (index + scatter(0, index, 0))) / RAYS;
    const life = (age / 11 + scatter(0, index, 1)) % 1;
    const out = lerp(2.4, 0.7, life);
    const [x, y] = [out * Math.cos(radians), out * Math.sin(radians)];
    return mark(
      behind,
      { x, y, radians, halfLength: 0.5, halfWidth: 0.022 * Math.sin(Math.PI * life) },
      { shape: 'streak', colour: RAGE_COLOUR, opacity, heat: 0.5 },
    );
  });
  const burst = { age, seed: 0, colour: RAGE_COLOUR };
  const chest = { ...burst, size: 0.6, plane: screenAt(joints.spine_03, shot, 0.3) };
  const floor = { ...burst, size: 1, plane: floorAt(joints.pelvis) };
  return [
    mark(behind, { halfLength: 1.4 }, { shape: 'glow', colour: RAGE_COLOUR, opacity, heat: 0.3 }),
    ...rays,
    ...ON_THE_FLOOR.flatMap((part) => part(floor)),
    ...ON_THE_CHEST.flatMap((part) => part(chest)),
  ];
}

export function rageOf(snapshot: Snapshot, side: Side, joints: Joints, shot: Shot): Mark[] {
  const fighter = snapshot.fighters[side];
  const strength = burning(fighter);
  if (strength === 0) return [];
  return [...flames(joints, snapshot.tick, strength, shot), ...flourish(fighter, joints, shot)];
}
