/** A prop in the air. It breaks on whatever it meets first. */
import { contactWith } from './contact.ts';
import { NO_PROP } from './furniture.ts';
import { across, along, divide, type Point, scaled } from './geometry.ts';
import { land } from './hit.ts';
import { type Move, NO_MOVE } from './moves.ts';
import { BODY_RADIUS, type Stage, touchedPoint } from './stage.ts';
import { type FightConfig, type FightState, opponentOf, type Prop } from './state.ts';
import { changeProp, lowestProp, nearestProp } from './wreckage.ts';

const GRAVITY = 4;
/** Whatever the prop's size, so that one sidestep clears any. */
export const PROP_LANE_HALF_WIDTH = 300;
/** Along its way, from a prop's middle to the middle of a fighter whom it hits. */
const STRIKES = { from: -100, to: 450 } as const;
const LOWEST_STRIKE = 700;
const LANDING_HEIGHT = 250;

/** The upward speed with which a prop has risen by `rise` after `ticks`. */
export function liftToArrive(rise: number, ticks: number): number {
  return divide(rise, ticks) + (GRAVITY * (ticks - 1)) / 2;
}

/** `hits` lands a prop on whatever it is thrown at, and says whether it did. */
export function flyProps(
  state: FightState,
  config: FightConfig,
  hits = (prop: Prop, blow: Move): boolean => strikes(state, prop, blow, config),
): void {
  for (let bits = state.flyingProps; bits !== 0; bits &= bits - 1) {
    const index = lowestProp(bits);
    const before = state.props[index];
    const thrown = config.stage.props[index]?.thrown;
    if (!before || !thrown) continue;
    const speed = before.status === 'flying' ? thrown.speed : 0;
    const prop: Prop = {
      ...before,
      x: before.x + scaled(before.headingX, speed),
      y: before.y + before.lift,
      z: before.z + scaled(before.headingZ, speed),
      flown: before.flown + 1,
      lift: before.lift - GRAVITY,
    };
    const breaks =
      prop.y <= LANDING_HEIGHT ||
      (speed > 0 && (hits(prop, thrown.blow) || crashes(state, prop, config.stage)));
    changeProp(state, index, breaks ? { ...prop, status: 'broken' } : prop);
  }
}

export function meets(prop: Prop, body: Readonly<Point>): boolean {
  const [x, z] = [body.x - prop.x, body.z - prop.z];
  const ahead = along(x, z, prop.headingX, prop.headingZ);
  if (prop.y < LOWEST_STRIKE || ahead < STRIKES.from || ahead > STRIKES.to) return false;
  return Math.abs(across(x, z, prop.headingX, prop.headingZ)) <= PROP_LANE_HALF_WIDTH;
}

function strikes(state: FightState, prop: Prop, blow: Move, config: FightConfig): boolean {
  const victim = state.fighters[opponentOf(prop.by)];
  if (state.phase !== 'fight' || !meets(prop, victim)) return false;
  // Two who wrestle are one body, and the prop is one's own.
  if (victim.grip !== NO_MOVE || state.fighters[prop.by].grip !== NO_MOVE) return false;
  const contact = contactWith(state, prop.by, blow, NO_MOVE, config);
  if (contact) land(state, contact, config);
  return contact !== null;
}

/** The stage knows no heights, so on its way to the opponent a prop flies over everything. */
function crashes(state: FightState, prop: Prop, stage: Stage): boolean {
  if (prop.flown <= prop.clearFor) return false;
  const other = nearestProp(stage, state.standingProps, prop, BODY_RADIUS, true);
  if (other === NO_PROP || prop.y > (stage.props[other]?.height ?? 0) + LANDING_HEIGHT) {
    return touchedPoint(stage, prop.x, prop.z)?.wall === true;
  }
  const { by, headingX, headingZ } = prop;
  changeProp(state, other, { status: 'broken', by, headingX, headingZ });
  return true;
}
