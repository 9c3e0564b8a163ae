import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import type { Replay } from '#contracts/replay.ts';
import { parseReplay, writeReplay } from '#game/replay/file.ts';
import { verifyReplay } from '#game/replay/verify.ts';
import { Bout } from './support/bout.ts';
import { replayAndCompare } from './support/replayed.ts';

const saved = readFileSync(new URL('saved/replay-1.json', import.meta.url), 'utf8');

const played = () => new Bout().play('f*9 1 n*9 2 n*80', 'n*40 d+4 n').recording.toReplay();

describe('the saved replay of version 1', () => {
  test('opens, also after an editor has saved it', () => {
    const replay = parseReplay(saved);
    expect(replay).toMatchObject({ version: 1, setup: { fighters: ['boxer', 'kicker'] } });
    const edited = `\uFEFF${JSON.stringify(replay, null, 2).replaceAll('\n', '\r\n')}\r\n`;
    expect(parseReplay(edited)).toEqual(replay);
  });

  test('never diverges: a change to the rules must raise their version', () => {
    expect(verifyReplay(parseReplay(saved)).outcome).not.toBe('diverged');
  });
});

test.each<[string, string, (replay: Replay) => void]>([
  ['nothing changed', 'verified', () => {}],
  ['one input changed', 'diverged', (replay) => replay.inputs[0][1].splice(0, 1, 8)],
  ['another checksum', 'diverged', (replay) => Object.assign(replay, { checksum: 1 })],
  ['another spawn', 'diverged', ({ setup }) => Object.assign(setup.play.spawns[0], { x: -0.01 })],
  ['other rules', 'other-rules', (replay) => Object.assign(replay, { rulesVersion: 99 })],
  ['other fighters', 'other-frame-data', ({ setup }) => setup.fighters.reverse()],
])('with %s, a replay is %s', (_, outcome, change) => {
  const replay = structuredClone(played());
  change(replay);
  expect(verifyReplay(replay).outcome).toBe(outcome);
});

test("the tests' own check fires on a match that differs", () => {
  expect(() => replayAndCompare(writeReplay({ ...played(), checksum: 1 }))).toThrow('diverged');
});

test.each([
  ['an empty file', '', 'not a replay'],
  ['half a file', saved.slice(0, 400), 'cut short'],
  ['other JSON', '{"name":"x"}', 'not a replay'],
  ['a newer version', '{"version":2}', 'newer version'],
  ['missing ticks', JSON.stringify({ ...JSON.parse(saved), ticks: 5 }), 'damaged at inputs'],
  ['endless ticks', JSON.stringify({ ...JSON.parse(saved), ticks: 1e9 }), 'damaged at ticks'],
])('%s is refused by name', (_, text, message) => {
  expect(() => parseReplay(text)).toThrow(message);
});
