/** Launches, and hits on a fighter in the air. Heights are millimetres, speeds per tick. */
import { begin } from './action.ts';
import type { Level } from './moves.ts';
import type { Fighter } from './state.ts';

const GRAVITY = 2;
const LAUNCH_LIFT = 62;
/** Each hit of a juggle lifts less and carries further, so that every juggle falls apart. */
const JUGGLE_LIFT = 40;
const LIFT_LOST_PER_HIT = 5;
const CARRY_PER_HIT = 70;
const SLAM_LIFT = -10;
/** No juggle lifts a body out of the reach of a jab. */
const CEILING = 1000;
/** Highs pass over a body that has fallen below this; lows cannot reach one above it. */
const KNEE_HEIGHT = 250;

/** Percentages of a move's damage on the first hit in the air, the second, and so on. */
const SCALING = [70, 50, 40] as const;
const LEAST_SCALING = 30;

export function launch(fighter: Fighter): void {
  fly(fighter, LAUNCH_LIFT);
}

/** An `ender` drives the body to the floor; any other hit keeps it up. */
export function juggle(fighter: Fighter, ender: boolean): void {
  const toCeiling = Math.sqrt(2 * GRAVITY * Math.max(0, CEILING - fighter.y)) | 0;
  const lift = Math.min(toCeiling, JUGGLE_LIFT - LIFT_LOST_PER_HIT * fighter.juggleHits);
  fighter.juggleHits++;
  fighter.pushback += CARRY_PER_HIT * fighter.juggleHits;
  fly(fighter, ender ? SLAM_LIFT : lift);
  if (ender) fighter.action = 'falling';
}

export function jugglePercent(fighter: Readonly<Fighter>): number {
  return SCALING[fighter.juggleHits] ?? LEAST_SCALING;
}

export function reachesAirborne(level: Level, height: number): boolean {
  return level === 'mid' || (level === 'high') === height >= KNEE_HEIGHT;
}

export function isInTheAir(fighter: Readonly<Fighter>): boolean {
  return fighter.y > 0 || fighter.lift !== 0;
}

export function fall(fighter: Fighter): void {
  fighter.y = Math.max(0, fighter.y + fighter.lift);
  fighter.lift -= GRAVITY;
}

/** The height of a body in the air, some ticks from now. Below zero it has landed. */
export function heightAfter(body: Pick<Fighter, 'y' | 'lift'>, ticks: number): number {
  return body.y + body.lift * ticks - (GRAVITY * ticks * (ticks - 1)) / 2;
}

function fly(fighter: Fighter, lift: number): void {
  fighter.lift = lift;
  let ticks = 1;
  while (heightAfter(fighter, ticks) > 0) ticks++;
  begin(fighter, 'airborne', 'launched', ticks);
}
