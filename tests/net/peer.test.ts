import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { writePacket } from '#game/net/packet.ts';
import { PREDICTION_WINDOW, Rollback } from '#game/net/rollback.ts';
import { fidget, Session, TICK_MS, tally } from './support/session.ts';

const sessionOf = (conditions = {}, games = [tally(), tally()], seed = 1) =>
  new Session(games, [fidget(seed), fidget(seed + 1)], conditions, seed);
const ticksOf = (session) => session.peers.map(({ rollback }) => rollback.tick);

test('an own input takes effect after the delay, and the other’s last is repeated', () => {
  const log = { ...tally(), start: [], step: (past, inputs) => [...past, inputs.join()] };
  const rollback = new Rollback(log, 1, 2);
  rollback.hear(0, [7]);
  for (const input of [1, 2, 3, 4]) rollback.advance(input);
  expect(rollback.stateAt(4)).toEqual(['7,0', '7,0', '7,1', '7,2']);

  rollback.hear(0, [7, 7, 9]);
  rollback.settle();
  expect(rollback.stateAt(4)).toEqual(['7,0', '7,0', '9,1', '9,2']);
  expect([rollback.replayed, rollback.confirmed.tick]).toEqual([2, 3]);
});

test('on any line, both sides confirm what the inputs give offline', () => {
  const share = (most) => fc.double({ min: 0, max: most, noNaN: true });
  const lines = fc.record({
    roundTripMs: share(700),
    jitterMs: share(150),
    loss: share(0.5),
    duplicates: share(0.3),
    drift: share(0.01),
    lateTicks: fc.integer({ min: -60, max: 60 }),
    frameMs: fc.array(fc.constantFrom(4, TICK_MS, 90), { minLength: 2, maxLength: 2 }),
    delays: fc.array(fc.integer({ min: 0, max: 8 }), { minLength: 2, maxLength: 2 }),
  });
  fc.assert(
    fc.property(lines, fc.nat(1000), (line, seed) => {
      const game = tally(400);
      const session = sessionOf(line, [game, game], seed);
      session.run(120_000, () => session.isOver);
      const players = [fidget(seed), fidget(seed + 1)];
      let state = game.start;
      while (!game.isOver(state)) {
        const { tick } = state;
        state = game.step(
          state,
          players.map((next, side) => (tick < line.delays[side] ? 0 : next())),
        );
      }
      for (const { rollback, desync, dropped } of session.peers) {
        expect([rollback.confirmed.state, desync, dropped.future]).toEqual([state, null, 0]);
      }
    }),
  );
});

test('past the window it waits, and afterwards makes up none of the time', () => {
  const session = sessionOf({ roundTripMs: 60 }).run(2000);
  session.isCut = true;
  session.run(9500);
  expect(session.peers.map(({ rollback }) => rollback.depth)).toEqual([
    PREDICTION_WINDOW,
    PREDICTION_WINDOW,
  ]);
  expect(session.peers[0].stalled).toBeGreaterThan(540);

  session.isCut = false;
  const [before] = ticksOf(session);
  session.run(1000);
  expect(ticksOf(session)[0] - before).toBeGreaterThan(50);
  expect(ticksOf(session)[0] - before).toBeLessThanOrEqual(61);
});

test('a peer that was asleep does not race through what it missed', () => {
  const session = sessionOf().run(1000);
  const [before] = ticksOf(session);
  session.freeze(0, 5000);
  session.run(6000, () => ticksOf(session)[0] > before);
  expect(ticksOf(session)[0] - before).toBeLessThanOrEqual(8);
});

test.each([1000 / 144, 1000 / 20])('a frame of %d ms does not change the speed', (ms) => {
  const [ticks] = ticksOf(sessionOf({ frameMs: [ms, ms] }).run(10_000));
  expect(Math.abs(ticks - 600)).toBeLessThan(5);
});

test.each([3, 10, -10])('a start %d ticks late evens out within ten seconds', (lateTicks) => {
  const session = sessionOf({
    roundTripMs: 150,
    jitterMs: 20,
    loss: 0.05,
    drift: 0.005,
    lateTicks,
  });
  const gap = () => Math.abs(session.peers[0].sync.depth - session.peers[1].sync.depth);
  session.run(1000);
  expect(gap()).toBeGreaterThan(2);
  session.run(9000);
  expect(gap()).toBeLessThan(1);
});

test('it measures the ping and the loss', () => {
  const { line } = sessionOf({ roundTripMs: 120, jitterMs: 5, loss: 0.2 }).run(20_000).peers[0];
  expect(Math.abs(line.ping - 120)).toBeLessThan(6);
  expect(Math.abs(line.loss - 0.2)).toBeLessThan(0.1);
});

test('a game that remembers anything outside its state is caught by one side alone', () => {
  let calls = 0;
  const pure = tally();
  const impure = {
    ...pure,
    step: (state, inputs) => pure.step(state, [inputs[0], calls++ > 99 ? calls : 0]),
  };
  const { desync } = sessionOf({}, [impure, impure]).run(2000).peers[0];
  expect(desync).toMatchObject({ remote: null });
});

test('bad packets are dropped and counted, and the match goes on', () => {
  const session = sessionOf({ roundTripMs: 40, duplicates: 0.2 }).run(1000);
  const [peer] = session.peers;
  const known = peer.rollback.remote.length;
  const stamp = { match: 1, sequence: 900, echo: 0, heldMs: 0, depth: 0 };
  const fair = { ...stamp, acknowledged: 50, first: known, inputs: [1], proof: null };
  const bad = [
    { first: known + 5000 },
    { inputs: new Array(60).fill(3) },
    { acknowledged: 100_000 },
    { proof: { tick: 90_000, checksum: 1 } },
    { match: 2 },
  ].map((change) => writePacket({ ...fair, ...change }));
  for (const bytes of [...bad, new Uint8Array(0), new Uint8Array(5000)])
    peer.receive(bytes, session.now);

  expect(peer.rollback.remote.length).toBe(known);
  expect(peer.dropped).toMatchObject({ future: 4, foreign: 1, malformed: 1, oversized: 1 });
  expect(peer.dropped.duplicate).toBeGreaterThan(3);
  session.run(2000);
  expect([peer.desync, peer.rollback.confirmed.tick > 170]).toEqual([null, true]);
});
