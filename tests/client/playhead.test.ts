import { expect, test } from 'vitest';
import { nextHud } from '#game/client/hud.ts';
import { LocalMatch } from '#game/client/local-match.ts';
import { Playhead } from '#game/client/replay/playhead.ts';
import { TICK_MS } from '#game/match/match.ts';
import { verifyReplay } from '#game/replay/verify.ts';
import { DOWN } from '#game/sim/input.ts';
import { filmedMatch } from '../fight/support/films.ts';

const { film, snapshots } = await filmedMatch();

test('after a seek, the HUD is what it was at that moment of the match', () => {
  const playhead = new Playhead(film.track, () => 0);
  let hud = null;
  for (const snapshot of snapshots) {
    hud = nextHud(hud, snapshot);
    if (snapshot.tick % 37 !== 0) continue;
    playhead.seek(snapshot.tick);
    expect(playhead.hud, `tick ${snapshot.tick}`).toEqual(hud);
  }
});

test('it plays at its speed, stops at the end, and then starts over', () => {
  let now = 0;
  const playhead = new Playhead(film.track, () => now);
  const tickAfter = (ticks) => {
    now += ticks * TICK_MS;
    playhead.advance();
    return playhead.snapshot.tick;
  };
  expect(tickAfter(30)).toBe(0);
  playhead.play();
  expect(tickAfter(30)).toBe(30);
  playhead.speed = 0.25;
  expect([tickAfter(1), tickAfter(1), tickAfter(38)]).toEqual([30, expect.any(Number), 40]);
  playhead.seek(1e9);
  expect([tickAfter(5), playhead.isPlaying]).toEqual([film.track.lastTick, false]);
  playhead.play();
  expect(tickAfter(8)).toBe(2);
});

test.each([0, 1])('side %i can be taken over, from just where the match was', (side) => {
  let now = 0;
  const { setup } = film.log;
  const bout = { ...setup, mode: 'cpu', level: 'rookie', from: { log: film.log, tick: 200, side } };
  const match = new LocalMatch({ bout, play: setup.play, held: () => DOWN, clock: () => now }, 1);
  expect(match.snapshot).toEqual(snapshots[200]);
  match.resume();
  now += 100 * TICK_MS;
  match.advance();
  const log = match.replay();
  expect([log.ticks, log.inputs[side].at(-1)]).toEqual([300, [DOWN, 100]]);
  expect(verifyReplay(log).outcome).toBe('verified');
});
