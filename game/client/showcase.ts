/** What a fighter does on the turntable: its base's own moves, at their own speed. */
import { characterById } from '#game/content/roster.ts';
import { faceOff } from '#game/modes/staging/face-off.ts';
import { stageMove, stagePose, ticksOf } from '#game/modes/staging/staging.ts';
import { lastActiveFrame, type Move, NO_MOVE } from '#game/sim/moves.ts';
import { PHASE_UNIT, type PoseId } from '#game/sim/poses.ts';
import type { Snapshot } from '#game/sim/snapshot.ts';

export const ACTS = ['moves', 'stance', 'crouch', 'knockdown', 'victory'] as const;
export type Act = (typeof ACTS)[number];

interface Scene {
  readonly caption: string;
  readonly ticks: number;
  at(tick: number): Snapshot;
}

const BREATH_TICKS = 24;

const posing = (caption: string, pose: PoseId, ticks = ticksOf(pose)): Scene => ({
  caption,
  ticks,
  at: (tick) => stagePose(pose, tick / ticks),
});

const breath = (caption: string): Scene => ({
  caption,
  ticks: BREATH_TICKS,
  at: (tick) => faceOff({ first: { phase: (PHASE_UNIT * tick) / 120 } }),
});

const striking = (move: Move, caption: string): Scene => ({
  caption,
  ticks: lastActiveFrame(move) + move.recovery,
  at: (tick) => stageMove(move, tick, move.reach),
});

function scenesOf(base: string, act: Act): Scene[] {
  switch (act) {
    case 'stance':
      return [posing('Stance', 'idle', 120)];
    case 'crouch':
      return [posing('Crouch', 'crouch', 120)];
    case 'victory':
      return [posing('Victory', 'winMatch', 180)];
    case 'knockdown':
      return [
        breath('Knockdown'),
        posing('Knockdown', 'knockedDown'),
        posing('Knockdown', 'lying', 90),
        posing('Getting up', 'getUp', 36),
      ];
    case 'moves':
      return characterById(base)
        .moveList.filter(
          ({ move }) =>
            move.after === NO_MOVE && move.stance !== 'jumping' && move.level !== 'throw',
        )
        .flatMap(({ move, name }) => [striking(move, name), breath(name)]);
  }
}

/** Goes round and round. */
export function showcase(base: string, act: Act) {
  const scenes = scenesOf(base, act);
  const length = scenes.reduce((sum, { ticks }) => sum + ticks, 0);
  return (tick: number): { caption: string; snapshot: Snapshot } => {
    let left = tick % length;
    for (const { caption, ticks, at } of scenes) {
      if (left < ticks) return { caption, snapshot: at(left) };
      left -= ticks;
    }
    return { caption: '', snapshot: faceOff() };
  };
}
