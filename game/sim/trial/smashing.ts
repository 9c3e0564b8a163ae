/** In a trial, strikes land on targets and on furniture. */
import { LANE_HALF_WIDTH, reaches } from '../contact.ts';
import { gapTo, NO_PROP, type PropBody } from '../furniture.ts';
import { scaled } from '../geometry.ts';
import { freeze, HIT_STOP, impactOn, mark } from '../impacts.ts';
import { lastActiveFrame, type Move, moveOf } from '../moves.ts';
import { meets } from '../projectiles.ts';
import type { Fighter, FightState, Prop } from '../state.ts';
import { changeProp } from '../wreckage.ts';
import type { Stop, TrialConfig } from './course.ts';
import type { TrialState } from './state.ts';

const HEIGHTS = { high: 1450, mid: 1150, low: 400, throw: 1150 } as const;

/** Any strike breaks a piece of furniture. A target that stands alone takes its health in damage. */
export function smash(state: TrialState, stop: Stop, { kits, stage }: TrialConfig): void {
  const { fight } = state;
  const [runner, target] = fight.fighters;
  const move = moveOf(runner, kits[0]);
  if (!move || move.throw || runner.landed) return;
  if (runner.frame < move.startup || runner.frame > lastActiveFrame(move)) return;

  if (stop.kind === 'target' && stop.prop === NO_PROP && reaches(move, runner, target)) {
    runner.landed = true;
    strikeTarget(state, move.damage, HEIGHTS[move.level]);
    return;
  }
  stage.props.forEach((body, index) => {
    if (fight.props[index]?.status !== 'standing' || !isInLane(body, runner, move)) return;
    runner.landed = true;
    breakProp(fight, index, runner.facingX, runner.facingZ);
  });
}

/** A thrown prop breaks the next target at once, wherever it was thrown from. */
export function hitsTarget(state: TrialState, stop: Stop, prop: Prop): boolean {
  if (stop.kind !== 'target' || !meets(prop, stop)) return false;
  if (stop.prop === NO_PROP) strikeTarget(state, state.targetHealth, HEIGHTS.high);
  else breakProp(state.fight, stop.prop, prop.headingX, prop.headingZ);
  return true;
}

/** Furniture that has been picked up is as good as broken. */
export function isSmashed({ fight, targetHealth }: Readonly<TrialState>, stop: Stop): boolean {
  if (stop.kind !== 'target') return false;
  return stop.prop === NO_PROP ? targetHealth === 0 : fight.props[stop.prop]?.status !== 'standing';
}

function strikeTarget(state: TrialState, most: number, height: number): void {
  const damage = Math.min(most, state.targetHealth);
  state.targetHealth -= damage;
  mark(state.fight, impactOn(state.fight, 1, 'hit', damage, height));
  freeze(state.fight, HIT_STOP.hit);
}

function breakProp(fight: FightState, index: number, headingX: number, headingZ: number): void {
  changeProp(fight, index, { status: 'broken', by: 0, headingX, headingZ });
  freeze(fight, HIT_STOP.crash);
}

function isInLane(body: PropBody, { x, z, facingX, facingZ }: Fighter, move: Move): boolean {
  for (let ahead = move.reach - LANE_HALF_WIDTH; ahead > 0; ahead -= LANE_HALF_WIDTH) {
    const point = { x: x + scaled(facingX, ahead), z: z + scaled(facingZ, ahead) };
    if (gapTo(body, point) <= LANE_HALF_WIDTH) return true;
  }
  return false;
}
