/** From the sim's state to the snapshot that is drawn. */
import type { Kit } from './moves.ts';
import { secondsLeft } from './rounds.ts';
import { type FighterSnapshot, SNAPSHOT_VERSION, type Snapshot } from './snapshot.ts';
import type { FightConfig, Fighter, FightState } from './state.ts';

export function snapshotOf(state: Readonly<FightState>, config: FightConfig): Snapshot {
  const [first, second] = state.fighters;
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
    slowMotion: null,
    fighters: [fighterSnapshot(first, config.kits[0]), fighterSnapshot(second, config.kits[1])],
    impacts: [first.impact, second.impact].filter((impact) => impact !== null),
  };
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
    previous: { pose: fighter.previousPose, phase: fighter.previousPhase },
    poseTicks: fighter.poseTicks,
    startX: fighter.x,
    startZ: fighter.z,
    rage: false,
    health: fighter.health,
    maxHealth: kit.health,
    roundsWon: fighter.roundsWon,
    comboHits: fighter.comboHits,
    comboDamage: fighter.comboDamage,
  };
}
