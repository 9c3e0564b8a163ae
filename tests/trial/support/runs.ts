/** Courses and runs for tests. */
import { readFileSync } from 'node:fs';
import { arenaManifest } from '#contracts/arena.ts';
import { trialConfigOf } from '#game/content/course.ts';
import { inputsOf } from '#game/content/script.ts';
import { runCourse } from '#game/cpu/runner.ts';
import { circuitOf, RULES_KEY } from '#game/modes/trial/circuit.ts';
import { Run } from '#game/replay/run.ts';
import { mirrored } from '#game/sim/input.ts';
import { facesRight } from '#game/sim/line.ts';
import { openFloor } from '../../fight/support/stages.ts';

export const BUILT_IN = ['dorm', 'dojo', 'arcade'];

export const playOf = (id) =>
  arenaManifest.parse(JSON.parse(readFileSync(`public/arenas/${id}/manifest.json`, 'utf8'))).play;

export const gate = (kind, x, z = 0) => ({ kind, x, z });

/** A run that has just had its start signal. */
export function started(config, rival = null) {
  const run = new Run(config, rival);
  while (run.state.phase === 'intro') run.play([0]);
  return run;
}

/** On an open floor, from its middle. */
export const runOn = (stops, pads = [], props = []) =>
  started(trialConfigOf({ ...openFloor(2000), props }, { stops, pads }, 'boxer'));

export function act(run, script) {
  for (const input of inputsOf(script))
    run.play([facesRight(run.state, 0) ? input : mirrored(input)]);
  return run;
}

/** The bot's run of an arena's course, after it has stood for `late` ticks. */
export function botRun(play, { fighter = 'boxer', late = 0 } = {}) {
  const circuit = circuitOf(play);
  const config = trialConfigOf(circuit.play, circuit.course, fighter);
  const inputs = [...Array(late).fill(0), ...runCourse(config).inputs];
  const run = started(config);
  for (const input of inputs) run.play([input]);
  const names = { course: circuit.key, fighter };
  const submission = { ...names, name: 'Runner', rules: RULES_KEY, inputs: run.inputs };
  return { run, inputs, config, submission, ghost: run.toGhost(names) };
}

/** The bot's inputs for laps of an arena's course, which take at least `ticks`. */
export function longRun(play, ticks) {
  const { course } = circuitOf(play);
  const lapTicks = runCourse(trialConfigOf(play, course, 'boxer')).inputs.length;
  for (let laps = Math.ceil(ticks / lapTicks); ; laps += 2) {
    const stops = Array(laps).fill(course.stops).flat();
    const config = trialConfigOf(play, { ...course, stops }, 'boxer');
    const { inputs, stuckAt } = runCourse(config);
    if (stuckAt !== null) throw new Error(`The bot is stuck at stop ${stuckAt}.`);
    if (inputs.length >= ticks) return { config, inputs };
  }
}
