import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Cpu } from '#game/cpu/cpu.ts';
import { LONGEST_CATCH_UP_MS, Match } from '#game/match/match.ts';
import { Seat } from '#game/match/seat.ts';
import { InputTimeline } from '#game/match/timeline.ts';
import { ONE, RIGHT, TWO } from '#game/sim/input.ts';
import { recordedMatch } from './support/bout.ts';

function running() {
  const clock = { now: 5000 };
  const match = new Match(recordedMatch(), [() => 0, () => 0], () => clock.now);
  match.resume();
  const after = (ms: number) => {
    clock.now += ms;
    match.advance();
    return match.snapshot().tick;
  };
  return { match, after };
}

test('the same key presses give the same match at any frame rate', async () => {
  const SECONDS = 12;
  const presses = fc.array(fc.tuple(fc.nat(SECONDS * 1000), fc.nat(255)), {
    minLength: 40,
    maxLength: 90,
  });
  await fc.assert(
    fc.property(presses, fc.double({ min: 0.3, max: 240, noNaN: true }), (keys, anyRate) => {
      const [first, ...others] = [60, 30, 144, anyRate].map((rate) => {
        const recording = recordedMatch({ roundsToWin: 9 });
        const timeline = new InputTimeline();
        for (const [time, input] of keys.toSorted(([a], [b]) => a - b))
          timeline.record(time, input);
        const cpu = new Cpu(1, recording.config, 'veteran', 1);
        let now = 0;
        const match = new Match(
          recording,
          [(_, time) => timeline.take(time), (state) => cpu.play(state)],
          () => now,
        );
        match.resume();
        while (now < SECONDS * 1000) {
          now = Math.min(now + 1000 / rate, SECONDS * 1000);
          match.advance();
        }
        return recording.toReplay();
      });
      expect(first.ticks).toBe(SECONDS * 60);
      expect(others).toEqual([first, first, first]);
    }),
    { seed: 144, numRuns: 20 },
  );
});

test('a 60 Hz screen with uneven frames gets exactly one tick a frame', () => {
  const { after } = running();
  const ticks = Array.from({ length: 100 }, (_, frame) => after(1000 / 60 + (frame % 2 ? 3 : -3)));
  expect(ticks).toEqual(ticks.map((_, frame) => frame + 1));
});

test('a pause takes no time from the match', () => {
  const { match, after } = running();
  after(1000);
  match.pause();
  expect(after(3000)).toBe(60);
  match.resume();
  expect(after(1000)).toBe(120);
});

test('after a sleep, the lost time is dropped and not made up later', () => {
  const { after } = running();
  const ticks = after(3_600_000);
  expect(ticks / 60).toBeCloseTo(LONGEST_CATCH_UP_MS / 1000, 1);
  expect((after(1000) - ticks) / 60).toBeCloseTo(1, 1);
});

test('a button that closed a menu does nothing until it is pressed again', () => {
  let held = ONE | RIGHT;
  const seat = new Seat(() => held);
  seat.resume();
  const inputs = [ONE | RIGHT, ONE | TWO, TWO, ONE].map((input, tick) => {
    held = input;
    seat.hear(tick);
    return seat.source(undefined, tick);
  });
  expect(inputs).toEqual([RIGHT, TWO, TWO, ONE]);
});

describe('a timeline', () => {
  test.each([
    ['a press shorter than a tick', [ONE, 0], [ONE, 0, 0]],
    ['a release shorter than a tick', [ONE, 0, ONE], [ONE, 0, ONE]],
    ['keys that go down together', [RIGHT, RIGHT | ONE, RIGHT | ONE | TWO], [50, 50, 50]],
  ])('keeps %s', (_, changes, ticks) => {
    const timeline = new InputTimeline();
    for (const input of changes) timeline.record(1, input);
    expect([17, 33, 50].map((time) => timeline.take(time))).toEqual(ticks);
  });

  test('gives each change to the tick in which it happened', () => {
    const timeline = new InputTimeline();
    timeline.record(20, ONE);
    timeline.record(60, 0);
    expect([17, 33, 50, 67].map((time) => timeline.take(time))).toEqual([0, ONE, ONE, 0]);
  });
});
