/** From the sim's state to the snapshot that is drawn. */
import { divide } from './geometry.ts';
import { NEUTRAL } from './input.ts';
import type { Kit } from './moves.ts';
import { secondsLeft } from './rounds.ts';
import { type FighterSnapshot, SNAPSHOT_VERSION, type Snapshot } from './snapshot.ts';
import type { FightConfig, Fighter, FightState } from './state.ts';
import { SLOWDOWN, ticksIntoSlowFrame } from './tempo.ts';
import { tick } from './tick.ts';

export function snapshotOf(state: Readonly<FightState>, config: FightConfig): Snapshot {
  const [first, second] = inBetween(state, config);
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
    fighters: [fighterSnapshot(first, config.kits[0]), fighterSnapshot(second, config.kits[1])],
    impacts: [first.impact, second.impact].filter((impact) => impact !== null),
  };
}

/** Slow motion holds each frame for several ticks. The picture glides on towards the next. */
function inBetween(state: Readonly<FightState>, config: FightConfig): [Fighter, Fighter] {
  const ticks = ticksIntoSlowFrame(state);
  if (ticks === 0) return state.fighters;
  const next = tick({ ...state, slowTicksLeft: 0 }, [NEUTRAL, NEUTRAL], config).fighters;
  const towards = (from: Fighter, to: Fighter): Fighter => {
    if (to.pose !== from.pose || to.phase < from.phase) return from;
    const at = (field: 'x' | 'y' | 'z' | 'phase'): number =>
      from[field] + divide((to[field] - from[field]) * ticks, SLOWDOWN);
    return { ...from, x: at('x'), y: at('y'), z: at('z'), phase: at('phase') };
  };
  return [towards(state.fighters[0], next[0]), towards(state.fighters[1], next[1])];
}

function fighterSnapshot(fighter: Readonly<Fighter>, kit: Kit): FighterSnapshot {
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
  };
}
