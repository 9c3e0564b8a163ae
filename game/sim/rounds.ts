/** The referee: intros, the timer, knockouts, and who takes the round and the match. */
import { begin, UNTIL_CHANGED } from './action.ts';
import { restingControls } from './controls.ts';
import { NO_PROP } from './furniture.ts';
import { type Point, unit } from './geometry.ts';
import { type Kit, NO_MOVE } from './moves.ts';
import type { MatchPhase, Side } from './snapshot.ts';
import { type FightConfig, type Fighter, type FightState, TICKS_PER_SECOND } from './state.ts';
import { slowForKnockout } from './tempo.ts';
import { standingProp } from './wreckage.ts';

export const PHASE_TICKS = { intro: 130, knockout: 140, timeUp: 110, roundOver: 140 } as const;

/** The fighters show themselves before the first intro, whose ticks start below zero, and into it. */
const GREETING = { from: -60, until: 90 } as const;
const RESULT_POSE_TICKS = 80;

export function startMatch(config: FightConfig): FightState {
  const state = newRound(config, null);
  state.phaseTicks = GREETING.from;
  for (const fighter of state.fighters) {
    begin(fighter, 'posing', 'intro', GREETING.until - GREETING.from);
  }
  return state;
}

/** Moves the match on to its next phase when it is due, and returns the state to go on with. */
export function referee(state: FightState, config: FightConfig): FightState {
  switch (state.phase) {
    case 'intro':
      if (state.phaseTicks === GREETING.until && state.round === 1) {
        for (const fighter of state.fighters) begin(fighter, 'stand', 'idle', UNTIL_CHANGED);
      }
      if (state.phaseTicks >= PHASE_TICKS.intro) enter(state, 'fight');
      return state;
    case 'fight':
      state.roundTicks++;
      if (state.fighters[0].health === 0 || state.fighters[1].health === 0) {
        decideRound(state, config, 'knockout');
        slowForKnockout(state, config);
      } else if (secondsLeft(state, config) === 0) {
        decideRound(state, config, 'timeUp');
      }
      return state;
    case 'knockout':
    case 'timeUp':
      if (state.phaseTicks >= PHASE_TICKS[state.phase] && state.fighters.every(isSettled)) {
        showResult(state, config);
      }
      return state;
    case 'roundOver':
      return state.phaseTicks >= PHASE_TICKS.roundOver ? afterRound(state, config) : state;
    case 'matchOver':
      return state;
  }
}

/** Null when rounds have no time limit. */
export function secondsLeft(state: Readonly<FightState>, config: FightConfig): number | null {
  if (config.roundSeconds === null) return null;
  return config.roundSeconds - ((state.roundTicks / TICKS_PER_SECOND) | 0);
}

export function enter(state: FightState, phase: MatchPhase): void {
  state.phase = phase;
  state.phaseTicks = 0;
  state.events.push({ kind: 'phase', phase });
}

/** The greater share of health takes the round. A draw counts for both. */
function decideRound(state: FightState, { kits }: FightConfig, phase: MatchPhase): void {
  const [first, second] = state.fighters;
  state.winner = leader(first.health * kits[1].health, second.health * kits[0].health);
  if (state.winner !== 1) first.roundsWon++;
  if (state.winner !== 0) second.roundsWon++;
  first.controls = restingControls();
  second.controls = restingControls();
  enter(state, phase);
}

function isSettled({ action, frame, duration }: Fighter): boolean {
  return action === 'stand' || (action === 'knockedOut' && frame >= duration);
}

function showResult(state: FightState, { roundsToWin }: FightConfig): void {
  const ahead = leader(state.fighters[0].roundsWon, state.fighters[1].roundsWon);
  state.fighters.forEach((fighter, side) => {
    if (fighter.health === 0) return;
    const takesMatch = ahead === side && fighter.roundsWon >= roundsToWin;
    const pose = takesMatch ? 'winMatch' : state.winner === side ? 'win' : 'lose';
    begin(fighter, 'posing', pose, RESULT_POSE_TICKS);
  });
  enter(state, 'roundOver');
}

function afterRound(state: FightState, config: FightConfig): FightState {
  const [first, second] = state.fighters;
  if (Math.max(first.roundsWon, second.roundsWon) < config.roundsToWin) {
    return newRound(config, state);
  }
  state.winner = leader(first.roundsWon, second.roundsWon);
  enter(state, 'matchOver');
  return state;
}

function leader(first: number, second: number): Side | 'draw' {
  if (first === second) return 'draw';
  return first > second ? 0 : 1;
}

/** The wreckage of the round `before` stays. */
function newRound({ stage, kits }: FightConfig, before: FightState | null): FightState {
  const { spawns } = stage;
  const line = unit(spawns[1].x - spawns[0].x, spawns[1].z - spawns[0].z);
  return {
    tick: before?.tick ?? 0,
    phase: 'intro',
    phaseTicks: 0,
    round: (before?.round ?? 0) + 1,
    roundTicks: 0,
    winner: null,
    hitStop: 0,
    slowTicks: 0,
    slowTicksLeft: 0,
    lineX: line.x,
    lineZ: line.z,
    axisX: line.x,
    axisZ: line.z,
    fighters: [
      newFighter(kits[0], spawns[0], spawns[1], before?.fighters[0].roundsWon ?? 0),
      newFighter(kits[1], spawns[1], spawns[0], before?.fighters[1].roundsWon ?? 0),
    ],
    props: before?.props ?? stage.props.map(standingProp),
    standingProps: before?.standingProps ?? (1 << stage.props.length) - 1,
    flyingProps: before?.flyingProps ?? 0,
    events: [{ kind: 'phase', phase: 'intro' }],
  };
}

function newFighter(kit: Kit, spawn: Point, target: Point, roundsWon: number): Fighter {
  const facing = unit(target.x - spawn.x, target.z - spawn.z);
  return {
    x: spawn.x,
    y: 0,
    z: spawn.z,
    facingX: facing.x,
    facingZ: facing.z,
    lift: 0,
    drift: 0,
    pushback: 0,
    action: 'stand',
    frame: 0,
    duration: UNTIL_CHANGED,
    move: NO_MOVE,
    landed: false,
    followUp: NO_MOVE,
    stance: 'any',
    rising: 0,
    grip: NO_MOVE,
    triedBreak: false,
    holding: NO_PROP,
    health: kit.health,
    rage: 'waiting',
    roundsWon,
    comboHits: 0,
    comboDamage: 0,
    juggleHits: 0,
    wallHits: 0,
    extended: false,
    pose: 'idle',
    phase: 0,
    poseTicks: 0,
    startX: spawn.x,
    startZ: spawn.z,
    previous: { pose: 'idle', phase: 0, poseTicks: 0, startX: spawn.x, startZ: spawn.z },
    controls: restingControls(),
    impact: null,
  };
}
