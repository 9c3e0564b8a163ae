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
  const gesture = gestureOf(controls, direction);
  if (gesture !== 'none') {
    controls.gesture = gesture;
    controls.gestureAge = 0;
  }
  if (direction !== NEUTRAL) {
    controls.tap = startsTap(controls.direction, direction) ? direction : NEUTRAL;
    controls.tapAge = 0;
  }
  controls.direction = direction;
  controls.directionTicks = 0;
}

/**
 * Rolling from down-back to back starts a double tap: that is the backdash cancel. Rolling from
 * down-back to down does not, or leaving a low guard would be a sidestep.
 */
function startsTap(from: number, to: number): boolean {
  return from === NEUTRAL || to === BACK || to === UP || (to === DOWN && !(from & DOWN));
}

function gestureOf(controls: Controls, direction: number): Gesture {
  if (direction === NEUTRAL) {
    if (controls.directionTicks > TAP_TICKS) return 'none';
    if (controls.tap === UP) return 'stepUp';
    return controls.tap === DOWN ? 'stepDown' : 'none';
  }
  if (controls.direction !== NEUTRAL) return 'none';
  if (direction !== controls.tap || controls.tapAge > DOUBLE_TAP_TICKS) return 'none';
  if (direction === FORWARD) return 'dash';
  return direction === BACK ? 'backdash' : 'none';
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
}
