import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { trialConfigOf } from '#game/content/course.ts';
import { Match } from '#game/match/match.ts';
import { sealed, unsealed } from '#game/replay/envelope.ts';
import { ReplayError } from '#game/replay/error.ts';
import { GHOST_FORMAT, ghostAt, readGhost, writeGhost } from '#game/replay/ghost.ts';
import { FRAME_BYTES } from '#game/replay/ghost-frame.ts';
import { Run } from '#game/replay/run.ts';
import { eachInput } from '#game/replay/verify.ts';
import { distanceBetween } from '#game/sim/geometry.ts';
import { RULES_VERSION } from '#game/sim/state.ts';
import { prop } from '../fight/support/stages.ts';
import savedRun from './saved/run.json';
import { act, botRun, gate, longRun, playOf, runOn, started } from './support/runs.ts';

const NAMES = { course: 'any', fighter: 'boxer' };
const { ghost: GHOST, inputs: INPUTS, config: CONFIG } = botRun(playOf('dorm'));
const FILE = await writeGhost(GHOST);

test('a ghost has 30 frames a second of at most 56 bytes, and its file gives them back', async () => {
  const seconds = GHOST.frames.length / 30;
  expect(seconds - INPUTS.length / 60).toBeCloseTo(110 / 60, 1);
  expect(FRAME_BYTES).toBeLessThanOrEqual(56);
  expect(await readGhost(FILE)).toEqual(GHOST);
});

test('it is the runner at its frames, and close to it between them', () => {
  const run = started(CONFIG, GHOST);
  let [farthest, otherPoses] = [0, 0];
  for (const input of INPUTS) {
    run.play([input]);
    const { fighters, run: shown } = run.snapshot();
    const { x, y, z, pose, phase, previous } = fighters[0];
    const seen = shown.ghost.fighter;
    if (shown.ticks % 2 === 0) expect(seen).toMatchObject({ x, y, z, pose, phase, previous });
    // A hazard's leap falls between two frames.
    if (pose !== 'staggerMid') farthest = Math.max(farthest, distanceBetween(seen, fighters[0]));
    otherPoses += Number(seen.pose !== pose);
  }
  expect(farthest).toBeLessThan(60);
  expect(otherPoses / INPUTS.length).toBeLessThan(0.03);
});

test('it carries and throws what the runner did', () => {
  const run = runOn([gate('target', 5)], [], [prop('chair', [0.8, 0])]);
  const seen = Array.from(
    `d d+1+3 ${'n '.repeat(50)}1${' n'.repeat(80)}`.split(' '),
    (step) => act(run, step).state.props[0],
  );
  const ghost = run.toGhost(NAMES);
  for (const status of ['held', 'flying']) {
    const index = seen.findIndex((it) => it.status === status) + 4;
    const [shown] = ghostAt(ghost, index + 1).props;
    expect(shown).toMatchObject({ index: 0, status });
    if (status === 'flying') expect(distanceBetween(shown, seen[index])).toBeLessThan(5);
  }
});

describe('after ten minutes, a ghost of the same inputs is level with the runner', () => {
  const { config, inputs } = longRun(playOf('dojo'), 36_000);
  const first = started(config);
  for (const input of inputs) first.play([input]);
  const ghost = first.toGhost(NAMES);

  test.each([
    ['at 30 fps', () => 1000 / 30],
    ['at 60 fps', () => 1000 / 60],
    ['at 144 fps', () => 1000 / 144],
    ['with dropped frames', (frame) => (frame % 97 === 0 ? 730 : frame % 7 === 0 ? 50 : 16.4)],
  ])('%s', (_, msOf) => {
    let now = 0;
    const run = new Run(config, ghost);
    const match = new Match(run, [() => inputs[run.trial.ticks] ?? 0, () => 0], () => now);
    match.resume();
    const farthest = [0, 0];
    for (let frame = 0; run.time === null; frame++) {
      now += msOf(frame);
      match.advance();
      const { fighters, run: shown } = match.snapshot();
      if (fighters[0].pose === 'staggerMid') continue;
      const gap = distanceBetween(fighters[0], shown.ghost.fighter);
      farthest[shown.ticks % 2] = Math.max(farthest[shown.ticks % 2], gap);
    }
    expect(run.time).toBeGreaterThanOrEqual(36_000);
    // In millimetres: at the ghost's frames, where any drift would show, and halfway between them.
    expect([run.time, farthest[0]]).toEqual([ghost.splits.at(-1), 0]);
    expect(farthest[1]).toBeLessThan(100);
  });
});

test('the saved run still takes as long, or the rules have a new version', () => {
  const { play, course, inputs, splits, rulesVersion } = savedRun;
  const run = started(trialConfigOf(play, course, 'boxer'));
  for (const input of eachInput(inputs)) run.play([input]);
  expect([run.trial.splits, RULES_VERSION]).toEqual([splits, rulesVersion]);
});

test('the saved ghost of version 1 opens, and ends in its victory pose', async () => {
  const ghost = await readGhost(
    new Uint8Array(readFileSync(new URL('saved/ghost-1.ghost', import.meta.url))),
  );
  expect([ghost.splits.length, ghostAt(ghost, 99_999).fighter.pose]).toEqual([11, 'win']);
});

describe('a bad ghost', () => {
  test.each([
    ['cut short', () => FILE.slice(0, -1), 'ghost was cut short'],
    ['newer', () => FILE.with(4, 2), 'ghost was saved by a newer'],
    ['of an unknown pose', () => writeGhost({ ...GHOST, poses: ['moonwalk'] }), 'newer version'],
    ['without frames', () => writeGhost({ ...GHOST, frames: [] }), 'ends too soon'],
    ['something else', () => new Uint8Array(99), 'not a ghost'],
  ])('that is %s is named as such', async (_, make, message) => {
    await expect(readGhost(await make())).rejects.toThrow(message);
  });

  test('with a sound checksum is refused, or can be shown', async () => {
    const body = Uint8Array.from(await unsealed(FILE, GHOST_FORMAT));
    await fc.assert(
      fc.asyncProperty(
        fc.noBias(fc.nat(body.length - 1)),
        fc.nat(255),
        fc.nat(2000),
        async (at, byte, tick) => {
          const read = await readGhost(await sealed(body.with(at, byte), GHOST_FORMAT)).catch(
            (error) => error,
          );
          if (read instanceof Error) return void expect(read).toBeInstanceOf(ReplayError);
          const { x, pose } = ghostAt(read, tick).fighter;
          expect([Number.isInteger(x), typeof pose]).toEqual([true, 'string']);
        },
      ),
    );
  });
});
