/**
 * The copy of the state that a tick works on. It names every field, and the type checker sees that
 * none is left out: spreading objects of this size is slower.
 */
import type { Controls, Fighter, FightState } from './state.ts';

/** Without the last tick's events. What is only ever replaced whole, like an impact, is shared. */
export function copyState(state: Readonly<FightState>): FightState {
  return {
    tick: state.tick,
    phase: state.phase,
    phaseTicks: state.phaseTicks,
    round: state.round,
    roundTicks: state.roundTicks,
    winner: state.winner,
    hitStop: state.hitStop,
    slowTicks: state.slowTicks,
    slowTicksLeft: state.slowTicksLeft,
    lineX: state.lineX,
    lineZ: state.lineZ,
    axisX: state.axisX,
    axisZ: state.axisZ,
    fighters: [copyFighter(state.fighters[0]), copyFighter(state.fighters[1])],
    props: state.props,
    standingProps: state.standingProps,
    flyingProps: state.flyingProps,
    events: [],
  };
}

function copyFighter(fighter: Readonly<Fighter>): Fighter {
  return {
    x: fighter.x,
    y: fighter.y,
    z: fighter.z,
    facingX: fighter.facingX,
    facingZ: fighter.facingZ,
    lift: fighter.lift,
    drift: fighter.drift,
    pushback: fighter.pushback,
    action: fighter.action,
    frame: fighter.frame,
    duration: fighter.duration,
    move: fighter.move,
    landed: fighter.landed,
    followUp: fighter.followUp,
    stance: fighter.stance,
    rising: fighter.rising,
    grip: fighter.grip,
    triedBreak: fighter.triedBreak,
    holding: fighter.holding,
    health: fighter.health,
    rage: fighter.rage,
    roundsWon: fighter.roundsWon,
    comboHits: fighter.comboHits,
    comboDamage: fighter.comboDamage,
    juggleHits: fighter.juggleHits,
    wallHits: fighter.wallHits,
    extended: fighter.extended,
    pose: fighter.pose,
    phase: fighter.phase,
    poseTicks: fighter.poseTicks,
    startX: fighter.startX,
    startZ: fighter.startZ,
    previous: fighter.previous,
    controls: copyControls(fighter.controls),
    impact: fighter.impact,
  };
}

function copyControls(controls: Readonly<Controls>): Controls {
  return {
    buttons: controls.buttons,
    direction: controls.direction,
    directionTicks: controls.directionTicks,
    verticalTicks: controls.verticalTicks,
    mayStep: controls.mayStep,
    tap: controls.tap,
    tapAge: controls.tapAge,
    gesture: controls.gesture,
    gestureAge: controls.gestureAge,
    press: controls.press,
    pressDirection: controls.pressDirection,
    pressAge: controls.pressAge,
    pressWaiting: controls.pressWaiting,
  };
}
