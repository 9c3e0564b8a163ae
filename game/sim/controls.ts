/** From held directions and buttons to presses, chords, taps and double taps, all buffered. */
import { BACK, BUTTONS, DOWN, directionOf, FORWARD, type Input, NEUTRAL, UP } from './input.ts';
import type { Controls, Gesture } from './state.ts';

/** A press or a gesture still counts this many ticks later. */
export const BUFFER_TICKS = 8;
export const CHORD_TICKS = 1;
export const DOUBLE_TAP_TICKS = 20;
/** Up or down held for longer than this is a jump or a crouch, not a tap. */
export const TAP_TICKS = 9;

/** Ages stop here, so that each fits a byte. */
const LONG_AGO = 255;

export function restingControls(): Controls {
  return {
    buttons: 0,
    direction: NEUTRAL,
    directionTicks: LONG_AGO,
    verticalTicks: LONG_AGO,
    mayStep: false,
    tap: NEUTRAL,
    tapAge: LONG_AGO,
    gesture: 'none',
    gestureAge: LONG_AGO,
    press: 0,
    pressDirection: NEUTRAL,
    pressAge: LONG_AGO,
    pressWaiting: false,
  };
}

/** During hit-stop the buffer is `frozen`: it takes new inputs and forgets none. */
export function readControls(
  controls: Controls,
  input: Input,
  facesRight: boolean,
  frozen: boolean,
): void {
  controls.directionTicks = older(controls.directionTicks);
  controls.verticalTicks = older(controls.verticalTicks);
  controls.tapAge = older(controls.tapAge);
  if (!frozen) ageBuffer(controls);
  readDirection(controls, directionOf(input, facesRight));
  readButtons(controls, input & BUTTONS);
}

function older(age: number): number {
  return age < LONG_AGO ? age + 1 : age;
}

function ageBuffer(controls: Controls): void {
  controls.gestureAge = older(controls.gestureAge);
  controls.pressAge = older(controls.pressAge);
  if (controls.gestureAge > BUFFER_TICKS) controls.gesture = 'none';
  if (controls.pressAge > BUFFER_TICKS) controls.pressWaiting = false;
}

function readDirection(controls: Controls, direction: number): void {
  if (direction === controls.direction) return;
  readStep(controls, direction);
  readDash(controls, direction);
  controls.direction = direction;
  controls.directionTicks = 0;
}

/**
 * Fingers roll through diagonals on the way in and out of a tap. It is a step if up or down was
 * held alone at some point, which a quick low guard or a backdash cancel never is.
 */
function readStep(controls: Controls, direction: number): void {
  const before = controls.direction & (UP | DOWN);
  if (before !== (direction & (UP | DOWN))) {
    if (controls.mayStep && controls.verticalTicks <= TAP_TICKS) {
      noteGesture(controls, before === UP ? 'stepUp' : 'stepDown');
    }
    controls.verticalTicks = 0;
    controls.mayStep = false;
  }
  const wentWithButton = controls.pressAge <= controls.verticalTicks;
  if ((direction === UP || direction === DOWN) && !wentWithButton) controls.mayStep = true;
}

/** The first tap may be rolled into from any direction: from down-back, that is the backdash cancel. */
function readDash(controls: Controls, direction: number): void {
  if (direction === NEUTRAL) return;
  const isSecondTap = controls.direction === NEUTRAL && direction === controls.tap;
  if (isSecondTap && controls.tapAge <= DOUBLE_TAP_TICKS) {
    noteGesture(controls, direction === FORWARD ? 'dash' : 'backdash');
  }
  controls.tap = direction === FORWARD || direction === BACK ? direction : NEUTRAL;
  controls.tapAge = 0;
}

function noteGesture(controls: Controls, gesture: Gesture): void {
  controls.gesture = gesture;
  controls.gestureAge = 0;
}

function readButtons(controls: Controls, buttons: number): void {
  const pressed = buttons & ~controls.buttons;
  controls.buttons = buttons;
  if (pressed === 0) return;
  const chord = controls.pressAge <= CHORD_TICKS ? controls.press & buttons : 0;
  controls.press = pressed | chord;
  controls.pressDirection = controls.direction;
  controls.pressAge = 0;
  controls.pressWaiting = true;
  // A direction that went with a button was part of a move, not a tap.
  controls.tap = NEUTRAL;
  controls.mayStep = false;
}
