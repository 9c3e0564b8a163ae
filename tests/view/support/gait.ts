/** How bodies move through a real match: how far feet slide, and how far joints jump. */
import type { Vector3 } from 'three';
import type { ArenaPlay } from '#contracts/arena.ts';
import { configOf } from '#game/content/config.ts';
import { Cpu } from '#game/cpu/cpu.ts';
import { Recording } from '#game/replay/recording.ts';
import { snapshotOf } from '#game/sim/observe.ts';
import type { FighterSnapshot, Snapshot } from '#game/sim/snapshot.ts';
import type { Joints } from '#game/view/body/skeleton.ts';

/** Metres above its resting height within which a heel or the ball of a foot is on the floor. */
const TOUCHING = 0.012;
/** Metres: a body whose hips are lower is falling, rolling or lying, and drags its heels. */
const LOWEST_STANCE = 0.4;

/** Every tick of one round between two CPUs. */
export function cpuRound(fighters: [string, string], play: ArenaPlay, seed: number): Snapshot[] {
  const setup = { fighters, play, roundsToWin: 1, roundSeconds: 30 };
  const match = new Recording(setup, configOf(setup));
  const first = new Cpu(0, match.config, 'veteran', 2 * seed);
  const second = new Cpu(1, match.config, 'veteran', 2 * seed + 1);
  const snapshots: Snapshot[] = [];
  while (match.state.phase !== 'matchOver') {
    match.play([first.play(match.state), second.play(match.state)]);
    snapshots.push(snapshotOf(match.state, match.config));
  }
  return snapshots;
}

/** One fighter, from one tick to the next. Lengths are metres. */
export interface Motion {
  readonly fighter: FighterSnapshot;
  /** How far the sim moved a fighter who is standing. */
  readonly walked: number;
  /** How far each foot that stayed on the floor moved, summed. Turning on heel or ball is free. */
  readonly slid: number;
  /** The farthest that the hips or the head moved. */
  readonly lurched: number;
  /** The farthest that any joint moved. */
  readonly jumped: number;
}

function slideOf(rest: Joints, from: Joints, to: Joints): number {
  const level = (a: Vector3, b: Vector3): number => Math.hypot(a.x - b.x, a.z - b.z);
  const slides = (['l', 'r'] as const).map((side) => {
    const bones = [`foot_${side}`, `ball_${side}`] as const;
    const isDown = bones.some((it) => Math.max(from[it].y, to[it].y) < rest[it].y + TOUCHING);
    return isDown ? Math.min(...bones.map((it) => level(from[it], to[it]))) : 0;
  });
  return slides.reduce((sum, it) => sum + it);
}

export function motionsOf(
  snapshots: readonly Snapshot[],
  rests: readonly [Joints, Joints],
  show: (snapshot: Snapshot) => readonly [Joints, Joints],
): Motion[] {
  const frames = snapshots.map((snapshot) => ({ snapshot, joints: show(snapshot) }));
  return frames.flatMap((now, index) => {
    const before = frames[index - 1];
    if (!before) return [];
    return ([0, 1] as const).map((side) => {
      const [was, fighter] = [before.snapshot.fighters[side], now.snapshot.fighters[side]];
      const [from, to] = [before.joints[side], now.joints[side]];
      const moved = (bone: keyof Joints): number => from[bone].distanceTo(to[bone]);
      const isStanding = fighter.y === 0 && to.pelvis.y > LOWEST_STANCE;
      return {
        fighter,
        walked: isStanding ? Math.hypot(fighter.x - was.x, fighter.z - was.z) / 1000 : 0,
        slid: isStanding ? slideOf(rests[side], from, to) : 0,
        lurched: Math.max(moved('pelvis'), moved('head')),
        jumped: Math.max(...(Object.keys(to) as (keyof Joints)[]).map(moved)),
      };
    });
  });
}
