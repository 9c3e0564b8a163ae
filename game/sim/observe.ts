/** From the sim's state to the snapshot that is drawn. */
import { isFree } from './action.ts';
import { reachableProp } from './carrying.ts';
import { NO_PROP } from './furniture.ts';
import { divide } from './geometry.ts';
import { NEUTRAL } from './input.ts';
import type { Kit } from './moves.ts';
import { secondsLeft } from './rounds.ts';
import {
  type FighterSnapshot,
  type PropSnapshot,
  type Side,
  SNAPSHOT_VERSION,
  type Snapshot,
} from './snapshot.ts';
import type { FightConfig, Fighter, FightState } from './state.ts';
import { SLOWDOWN, ticksIntoSlowFrame } from './tempo.ts';
import { tick } from './tick.ts';

export function snapshotOf(state: Readonly<FightState>, config: FightConfig): Snapshot {
  const { fighters, props } = inBetween(state, config);
  const shown = (side: Side): FighterSnapshot =>
    fighterSnapshot(
      fighters[side],
      config.kits[side],
      isFree(fighters[side]) ? reachableProp(state, side, config.stage) : NO_PROP,
    );
  const { slowTicks, slowTicksLeft } = state;
  return {
    version: SNAPSHOT_VERSION,
    tick: state.tick,
    phase: state.phase,
    phaseTicks: state.phaseTicks,
    round: state.round,
    roundsToWin: config.roundsToWin,
    secondsLeft: secondsLeft(state, config),
    winner: state.winner,
    axisX: state.axisX,
    axisZ: state.axisZ,
    slowMotion: slowTicksLeft > 0 ? { ticks: slowTicks, ticksLeft: slowTicksLeft } : null,
    fighters: [shown(0), shown(1)],
    impacts: fighters.map(({ impact }) => impact).filter((impact) => impact !== null),
    props,
  };
}

/** Slow motion holds each frame for several ticks. The picture glides on towards the next. */
function inBetween(
  state: Readonly<FightState>,
  config: FightConfig,
): { fighters: [Fighter, Fighter]; props: readonly PropSnapshot[] } {
  const ticks = ticksIntoSlowFrame(state);
  if (ticks === 0) return state;
  const next = tick({ ...state, slowTicksLeft: 0 }, [NEUTRAL, NEUTRAL], config);
  const glide = (from: number, to: number): number => from + divide((to - from) * ticks, SLOWDOWN);
  const moved = <Body extends { x: number; y: number; z: number }>(from: Body, to: Body): Body => ({
    ...from,
    x: glide(from.x, to.x),
    y: glide(from.y, to.y),
    z: glide(from.z, to.z),
  });
  const fighter = (side: Side): Fighter => {
    const [from, to] = [state.fighters[side], next.fighters[side]];
    if (to.pose !== from.pose || to.phase < from.phase) return from;
    return { ...moved(from, to), phase: glide(from.phase, to.phase) };
  };
  return {
    fighters: [fighter(0), fighter(1)],
    props: state.props.map((prop, index) =>
      prop.status === 'held' ? prop : moved(prop, next.props[index] ?? prop),
    ),
  };
}

function fighterSnapshot(fighter: Readonly<Fighter>, kit: Kit, reachable: number): FighterSnapshot {
  return {
    x: fighter.x,
    y: fighter.y,
    z: fighter.z,
    facingX: fighter.facingX,
    facingZ: fighter.facingZ,
    pose: fighter.pose,
    phase: fighter.phase,
    previous: fighter.previous,
    poseTicks: fighter.poseTicks,
    startX: fighter.startX,
    startZ: fighter.startZ,
    rage: fighter.rage === 'raging',
    health: fighter.health,
    maxHealth: kit.health,
    roundsWon: fighter.roundsWon,
    comboHits: fighter.comboHits,
    comboDamage: fighter.comboDamage,
    holding: fighter.holding,
    reachable,
  };
}
