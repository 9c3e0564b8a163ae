/** The state as bytes, which is what is measured and checksummed. Events are left out. */
import { STANCES } from './moves.ts';
import { POSES } from './poses.ts';
import { IMPACT_KINDS, MATCH_PHASES, type PoseMoment, PROP_STATUSES } from './snapshot.ts';
import {
  ACTIONS,
  type Controls,
  type Fighter,
  type FightState,
  GESTURES,
  type Prop,
  RAGES,
} from './state.ts';

const WINNERS = [null, 0, 1, 'draw'] as const;
const FNV_BASIS = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

export function pack(state: Readonly<FightState>): Uint8Array {
  const bytes: number[] = [];
  put(bytes, 4, state.tick, state.phaseTicks, state.roundTicks);
  put(bytes, 2, state.lineX, state.lineZ, state.axisX, state.axisZ);
  put(bytes, 1, MATCH_PHASES.indexOf(state.phase), WINNERS.indexOf(state.winner));
  put(bytes, 1, state.round, state.hitStop, state.slowTicks, state.slowTicksLeft);
  for (const fighter of state.fighters) packFighter(bytes, fighter);
  if (state.props.length > 0) {
    put(bytes, 1, state.fighters[0].holding, state.fighters[1].holding);
    put(bytes, 2, state.standingProps, state.flyingProps);
  }
  for (const prop of state.props) packProp(bytes, prop);
  return Uint8Array.from(bytes);
}

/** 32-bit FNV-1a. Hand in the last result to go on from it. */
export function checksum(bytes: Uint8Array, previous: number = FNV_BASIS): number {
  let hash = previous;
  for (const byte of bytes) hash = Math.imul(hash ^ byte, FNV_PRIME);
  return hash >>> 0;
}

function packFighter(bytes: number[], fighter: Readonly<Fighter>): void {
  put(bytes, 4, fighter.x, fighter.z);
  put(bytes, 2, fighter.y, fighter.facingX, fighter.facingZ, fighter.lift, fighter.pushback);
  put(
    bytes,
    1,
    ACTIONS.indexOf(fighter.action),
    fighter.move,
    fighter.followUp,
    STANCES.indexOf(fighter.stance),
  );
  put(bytes, 1, Number(fighter.landed), fighter.rising, fighter.drift);
  put(bytes, 1, fighter.grip, Number(fighter.triedBreak), RAGES.indexOf(fighter.rage));
  put(bytes, 2, fighter.frame, fighter.duration, fighter.health, fighter.comboDamage);
  put(bytes, 1, fighter.roundsWon, fighter.comboHits, fighter.juggleHits);
  put(bytes, 1, fighter.wallHits, Number(fighter.extended));
  packPose(bytes, fighter);
  packPose(bytes, fighter.previous);
  packControls(bytes, fighter.controls);

  const { impact } = fighter;
  put(bytes, 1, impact ? IMPACT_KINDS.indexOf(impact.kind) : -1);
  put(bytes, 4, impact?.tick ?? 0, impact?.x ?? 0, impact?.z ?? 0);
  put(bytes, 2, impact?.y ?? 0, impact?.damage ?? 0);
}

function packProp(bytes: number[], prop: Prop): void {
  put(bytes, 1, PROP_STATUSES.indexOf(prop.status), prop.by, prop.flown, prop.clearFor);
  put(bytes, 4, prop.since, prop.x, prop.z);
  put(bytes, 2, prop.y, prop.headingX, prop.headingZ, prop.lift);
}

function packPose(bytes: number[], moment: PoseMoment): void {
  put(bytes, 1, POSES.indexOf(moment.pose), moment.poseTicks);
  put(bytes, 2, moment.phase);
  put(bytes, 4, moment.startX, moment.startZ);
}

function packControls(bytes: number[], controls: Readonly<Controls>): void {
  put(bytes, 1, controls.buttons, controls.direction, controls.directionTicks);
  put(bytes, 1, controls.verticalTicks, Number(controls.mayStep), controls.tap, controls.tapAge);
  put(bytes, 1, GESTURES.indexOf(controls.gesture), controls.gestureAge);
  put(bytes, 1, controls.press, controls.pressDirection, controls.pressAge);
  put(bytes, 1, Number(controls.pressWaiting));
}

/** Appends each value in `width` bytes, the lowest first. */
function put(bytes: number[], width: 1 | 2 | 4, ...values: number[]): void {
  for (const value of values) {
    for (let byte = 0; byte < width; byte++) bytes.push((value >> (8 * byte)) & 0xff);
  }
}
