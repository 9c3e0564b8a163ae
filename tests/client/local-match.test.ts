import { expect, test } from 'vitest';
import { exhibition, nextPairing } from '#game/client/exhibition.ts';
import { LocalMatch } from '#game/client/local-match.ts';
import { ROSTER } from '#game/content/roster.ts';
import { TICK_MS } from '#game/match/match.ts';
import { writeReplay } from '#game/replay/file.ts';
import { ONE } from '#game/sim/input.ts';
import { replayAndCompare } from '../fight/support/replayed.ts';
import { openFloor } from '../fight/support/stages.ts';

const FIGHTERS = ['boxer', 'kicker'] as const;

test.each([
  ['cpu', 0, 0.01],
  ['cpu', 0, 0.99],
  ['friend', 1, 0.5],
  ['practice', 0, 0.5],
])(
  'in %s mode, side %i’s press %f of the way to a frame is on the next tick',
  (mode, side, when) => {
    let now = 0;
    const held = [0, 0];
    const bout = { mode, fighters: FIGHTERS, level: 'rookie', roundsToWin: 2, roundSeconds: 60 };
    const parts = { bout, play: openFloor(3000), held: (of) => held[of], clock: () => now };
    const match = new LocalMatch(parts, 1);
    const frame = () => {
      now += TICK_MS;
      match.advance();
    };
    match.resume();
    while (match.snapshot.phase !== 'fight') frame();
    frame();
    const before = match.snapshot;
    expect(before.fighters[side].pose).toBe('idle');

    held[side] = ONE;
    match.hear(now + when * TICK_MS);
    frame();
    expect(match.snapshot.tick).toBe(before.tick + 1);
    expect(match.snapshot.fighters[side].pose).toBe(`${FIGHTERS[side]}.jab`);
    if (mode !== 'practice') replayAndCompare(writeReplay(match.replay()));
  },
);

test('an exhibition is fought to its end, and everybody gets a turn on each side', () => {
  let now = 0;
  const watch = exhibition(FIGHTERS, openFloor(2000), () => now, 1);
  expect(watch()).toBe(watch());
  while (watch().phase !== 'matchOver') now += 1000;
  expect(watch().fighters.map(({ health }) => health)).toContain(0);

  const pairings = [nextPairing(['boxer', 'boxer'])];
  while (pairings.length < ROSTER.length) pairings.push(nextPairing(pairings.at(-1)));
  for (const side of [0, 1])
    expect(new Set(pairings.map((it) => it[side])).size).toBe(ROSTER.length);
});
