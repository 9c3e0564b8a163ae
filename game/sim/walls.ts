/** Wall splats: a body that is carried squarely into a wall sticks there, open to a few more hits. */
import { begin } from './action.ts';
import { along, lengthOf, scaled } from './geometry.ts';
import { freeze, HIT_STOP, mark } from './impacts.ts';
import { towards } from './line.ts';
import type { HitResult } from './moves.ts';
import type { Side } from './snapshot.ts';
import { type Stage, touchedPoint } from './stage.ts';
import type { Fighter, FightState } from './state.ts';
import { splatOn } from './wreckage.ts';

export const WALL_HIT_CAP = 3;
export const SPLAT_TICKS = 56;
const WALL_HIT_TICKS = 34;
const SLUMP_TICKS = 30;

/** The cosine of 45°: a wall that is met more obliquely than that only deflects the body. */
const SQUARELY_PERCENT = 70;
/** How far behind itself a body feels for a wall. */
const FEELER = 20;
/** A body that is lower than this, or has slid for longer, is too near the floor to stick. */
const LOWEST_SPLAT = 150;
const LATEST_SPLAT_FRAME = 14;
const BACK_HEIGHT = 1150;

/** For a body off its feet whose pushback the stage has just stopped. */
export function meetWall(state: FightState, side: Side, stage: Stage): void {
  const fighter = state.fighters[side];
  if (!canSplat(fighter)) return;
  const backX = state.lineX * -towards(side);
  const backZ = state.lineZ * -towards(side);
  const { x, z } = fighter;
  const touch = touchedPoint(stage, x + scaled(backX, FEELER), z + scaled(backZ, FEELER));
  if (!touch?.wall) return;
  const behind = along(touch.x - x, touch.z - z, backX, backZ);
  if (100 * behind < SQUARELY_PERCENT * lengthOf(touch.x - x, touch.z - z)) return;
  if (!splatOn(state, side, stage, touch)) return;

  fighter.pushback = 0;
  fighter.lift = 0;
  begin(fighter, 'splatted', 'wallSplat', SPLAT_TICKS);
  const place = { x: touch.x, y: BACK_HEIGHT, z: touch.z };
  mark(state, { tick: state.tick, kind: 'wallSplat', victim: side, damage: 0, ...place });
  freeze(state, HIT_STOP.wallSplat);
}

/** A launch or an extender only lifts a body beside a wall. It takes a hit that carries. */
function canSplat({ action, pose, frame, y }: Fighter): boolean {
  if (pose === 'juggled') return y >= LOWEST_SPLAT;
  return action === 'knockedBack' && frame <= LATEST_SPLAT_FRAME;
}

/** `isLast` when the combo may not go on. */
export function hitAtWall(fighter: Fighter, result: HitResult, isLast: boolean): void {
  fighter.pushback = 0;
  fighter.juggleHits++;
  fighter.wallHits++;
  const fells = result === 'knockdown' || result === 'knockback';
  if (isLast || fells || fighter.wallHits >= WALL_HIT_CAP) slump(fighter);
  else begin(fighter, 'splatted', 'wallHit', WALL_HIT_TICKS);
}

export function slump(fighter: Fighter): void {
  begin(fighter, 'falling', 'wallSlump', SLUMP_TICKS);
}
