import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { trialConfigOf } from '#game/content/course.ts';
import { circuitOf } from '#game/modes/trial/circuit.ts';
import { touchedPoint } from '#game/sim/stage.ts';
import { HAZARD } from '#game/sim/trial/gates.ts';
import { LONGEST_RUN_TICKS } from '#game/sim/trial/state.ts';
import { startTrial, tickTrial } from '#game/sim/trial/tick.ts';
import { prop } from '../fight/support/stages.ts';
import { act, gate, playOf, runOn, started } from './support/runs.ts';

const FAR = gate('checkpoint', 15);
const runnerOf = (run) => run.state.fighters[0];

test('nothing that is held before the start signal moves the runner, or the clock', () => {
  const { config } = runOn([FAR]);
  let state = startTrial(config);
  while (state.fight.phase === 'intro') state = tickTrial(state, 2, config);
  expect([state.fight.fighters[0].x, state.ticks]).toEqual([0, 0]);
});

test('checkpoints count in order only, and the last one stops the clock', () => {
  const run = runOn([gate('checkpoint', 4), gate('checkpoint', 2)]);
  act(run, 'f*100');
  expect([runnerOf(run).x > 2000, run.trial.splits]).toEqual([true, []]);
  act(run, 'f*200 n*200');
  const [first, second] = run.trial.splits;
  expect([first < second, run.time, run.state.phase]).toEqual([true, second, 'matchOver']);
  expect(run.inputs.reduce((sum, [, ticks]) => sum + ticks, 0)).toBe(second);
});

test('a run carries on through a checkpoint', () => {
  const run = act(runOn([gate('checkpoint', 3), FAR]), 'f n f*90');
  expect([run.trial.splits.length, runnerOf(run).action]).toEqual([1, 'run']);
});

test('a boost adds 30% to the speed, for a while', () => {
  const run = act(runOn([FAR], [gate('boost', 1)]), 'f*60');
  const stride = () => {
    const { x } = runnerOf(run);
    return runnerOf(act(run, 'f*20')).x - x;
  };
  const boosted = stride();
  act(run, 'f*130');
  expect(boosted / stride()).toBeCloseTo(1.3, 1);
});

describe('a hazard', () => {
  const course = () => runOn([gate('checkpoint', 2), FAR], [gate('hazard', 3)]);
  const untilBurnt = (run) => {
    while (!run.trial.collisions.some((it) => it.gate === 'hazard')) act(run, 'f');
    return run;
  };

  test('sends the runner back to the last checkpoint, whose split stands', () => {
    const run = untilBurnt(course());
    expect(runnerOf(run).x).toBeGreaterThan(1500);
    expect(runnerOf(run).x).toBeLessThan(1600);
    expect([run.trial.splits.length, runnerOf(run).action]).toEqual([1, 'hitstun']);
  });

  test('is harmless while it cools down, and not afterwards', () => {
    expect(runnerOf(act(untilBurnt(course()), 'n*30 f n f*70')).x).toBeGreaterThan(4000);
    const later = act(untilBurnt(course()), `n*${HAZARD.cooldownTicks} f*60`);
    expect(runnerOf(later).x).toBeLessThan(1700);
  });

  test.each([
    ['stepped round', 'f*90 n u n*22 f*120'],
    ['jumped', 'f*106 uf*12 f*120'],
  ])('can be %s', (_, script) => {
    const run = act(course(), script);
    expect([run.trial.hazard, runnerOf(run).x > 4000]).toEqual([-1, true]);
  });
});

describe('a target', () => {
  test('stands in the way, and takes its health in damage', () => {
    const run = act(runOn([gate('target', 2), FAR]), 'f*120');
    expect(runnerOf(run).x).toBe(1300);
    expect([act(run, 'n 1 n*40').trial.targetHealth, run.trial.splits]).toEqual([14, []]);
    expect(act(run, '4 n*30').trial.splits).toHaveLength(1);
  });

  test('is out of reach of a blow from afar, and of a throw', () => {
    const run = act(runOn([gate('target', 2)]), '4 n*60 f*120 n 1+3 n*60');
    expect(run.trial.targetHealth).toBe(20);
  });

  test('falls to one thrown chair, whose lifting clears its own stop', () => {
    const run = runOn([gate('target', 0.8), gate('target', 5)], [], [prop('chair', [0.8, 0])]);
    expect(act(run, 'd d+1+3 n*50').trial.splits).toHaveLength(1);
    expect([act(run, '1 n*80').time !== null, run.state.props[0].status]).toEqual([true, 'broken']);
  });

  test('on heavy furniture is that furniture, and breaks at a blow', () => {
    const run = act(runOn([gate('target', 1.2, 0.1)], [], [prop('bed', [1.2, 0], 70)]), '1 n*30');
    expect([run.time, run.state.props[0].status]).toEqual([10, 'broken']);
  });
});

test('a run that is never finished ends without a time', () => {
  const run = runOn([FAR]);
  while (run.state.phase !== 'matchOver') run.play([0]);
  expect([run.time, run.state.winner, run.inputs]).toEqual([null, 1, [[0, LONGEST_RUN_TICKS]]]);
});

test('whatever is pressed, a tick changes nothing it is given, and the runner stays on the stage', () => {
  const { play, course } = circuitOf(playOf('dorm'));
  const config = trialConfigOf(play, course, 'kicker');
  const held = fc.tuple(fc.nat(255), fc.integer({ min: 1, max: 30 }));
  const numbersIn = (value) =>
    typeof value === 'object' && value ? Object.values(value).flatMap(numbersIn) : [value];
  fc.assert(
    fc.property(fc.array(held, { minLength: 40, maxLength: 80 }), (runs) => {
      let { trial } = started(config);
      for (const [input, ticks] of runs) {
        const [given, before] = [trial, JSON.stringify(trial)];
        for (let tick = 0; tick < ticks; tick++) trial = tickTrial(trial, input, config);
        const [{ x, z }] = trial.fight.fighters;
        expect([JSON.stringify(given), touchedPoint(config.stage, x, z)]).toEqual([before, null]);
        expect(
          numbersIn(trial).filter((it) => typeof it === 'number' && !Number.isInteger(it)),
        ).toEqual([]);
      }
    }),
    { numRuns: 25 },
  );
});
