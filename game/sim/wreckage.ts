/** Props that stand in a body's way, and how they break. */
import { endsOnFeet } from './action.ts';
import { gapTo, NO_PROP, type PropBody, propsAround } from './furniture.ts';
import { divide, lengthOf, type Point } from './geometry.ts';
import { freeze, HIT_STOP } from './impacts.ts';
import { towards } from './line.ts';
import { DIRECTION_UNIT, type PropSnapshot, type Side } from './snapshot.ts';
import { BODY_RADIUS, nearestOn, type Stage, slide } from './stage.ts';
import { type Fighter, type FightState, opponentOf, type Prop } from './state.ts';

/** More than anybody walks in a tick. */
const FASTEST_SHOVE = 80;
/** A stage's wall is drawn roughly. It is a heavy prop's if it is this near. */
const WALL_SLACK = 450;
/** What crashing through a prop adds. It never takes the last point of health. */
const CRASH_DAMAGE = { light: 3, heavy: 6 } as const;

export function standingProp({ x, z, height }: PropBody): Prop {
  return {
    status: 'standing',
    since: 0,
    by: 0,
    x,
    y: height >> 1,
    z,
    headingX: DIRECTION_UNIT,
    headingZ: 0,
    flown: 0,
    lift: 0,
    clearFor: 0,
  };
}

export function changeProp(state: FightState, index: number, changes: Partial<Prop>): void {
  const before = state.props[index];
  if (!before) return;
  const prop = { ...before, ...changes };
  if (prop.status !== before.status) prop.since = state.tick;
  const bit = 1 << index;
  state.props = state.props.with(index, prop);
  state.standingProps &= ~bit;
  state.flyingProps = isAloft(prop) ? state.flyingProps | bit : state.flyingProps & ~bit;
}

function isAloft({ status }: PropSnapshot): boolean {
  return status === 'flying' || status === 'falling';
}

export function lowestProp(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** Of those `among` the bits, the nearest whose footprint is `within` so far. */
export function nearestProp(
  stage: Stage,
  among: number,
  point: Readonly<Point>,
  within: number,
  isLight: boolean,
): number {
  let nearest = NO_PROP;
  let least = within;
  for (let bits = among & propsAround(stage, point); bits !== 0; bits &= bits - 1) {
    const body = stage.props[lowestProp(bits)];
    if (!body || (body.thrown !== null) !== isLight) continue;
    const gap = gapTo(body, point);
    if (gap >= least) continue;
    nearest = lowestProp(bits);
    least = gap;
  }
  return nearest;
}

/** A fighter walks round a light prop, and is knocked through it. */
export function meetProps(state: FightState, side: Side, stage: Stage): void {
  const fighter = state.fighters[side];
  const index = nearestProp(stage, state.standingProps, fighter, BODY_RADIUS, true);
  const body = index === NO_PROP ? undefined : stage.props[index];
  if (!body) return;
  if (isKnocked(fighter)) {
    crash(state, side, index, CRASH_DAMAGE.light);
    return;
  }
  const from = nearestOn(body.spine, fighter.x, fighter.z);
  const x = fighter.x - from.x || 1;
  const z = fighter.z - from.z;
  const distance = lengthOf(x, z);
  const shove = Math.min(FASTEST_SHOVE, body.radius + BODY_RADIUS - distance);
  slide(stage, fighter, divide(x * shove, distance), divide(z * shove, distance));
}

function isKnocked({ action, pushback }: Fighter): boolean {
  return pushback > 0 && (action === 'hitstun' || !endsOnFeet(action));
}

/** A splat breaks the heavy prop whose side it is on. False where that is a heap already. */
export function splatOn(state: FightState, side: Side, stage: Stage, at: Readonly<Point>): boolean {
  const index = nearestProp(stage, ~0, at, WALL_SLACK, false);
  if (index === NO_PROP) return true;
  if (state.props[index]?.status !== 'standing') return false;
  crash(state, side, index, CRASH_DAMAGE.heavy);
  return true;
}

function crash(state: FightState, side: Side, index: number, most: number): void {
  const fighter = state.fighters[side];
  const damage = state.phase === 'fight' ? Math.max(0, Math.min(most, fighter.health - 1)) : 0;
  fighter.health -= damage;
  fighter.comboDamage += damage;
  changeProp(state, index, {
    status: 'broken',
    by: opponentOf(side),
    headingX: (state.lineX * -towards(side)) | 0,
    headingZ: (state.lineZ * -towards(side)) | 0,
  });
  freeze(state, HIT_STOP.crash);
}
