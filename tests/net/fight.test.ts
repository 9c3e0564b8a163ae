import { expect, test } from 'vitest';
import { Presenter } from '#game/client/online/presenter.ts';
import { pureFight, replayOf, showableTick, termsOf } from '#game/match/online.ts';
import { Spectator } from '#game/net/spectator.ts';
import { verifyReplay } from '#game/replay/verify.ts';
import { newFight } from './support/fights.ts';
import { TICK_MS } from './support/session.ts';

const BAD_LINE = { roundTripMs: 250, jitterMs: 40, loss: 0.1, drift: 0.005, lateTicks: 7 };

test('fights with props on a bad line end as they do offline, and replay', () => {
  const props = [0, 1, 2, 3, 4, 5].flatMap((seed) => {
    const { session, setup, finish, offline } = newFight(seed, BAD_LINE);
    finish();
    for (const { rollback, desync } of session.peers) {
      const { state, checksum } = rollback.confirmed;
      expect({ state, checksum, desync }).toEqual({ ...offline(), desync: null });
      expect(rollback.replayed).toBeGreaterThan(100);
    }
    const { confirmed } = session.peers[0].rollback;
    expect(replayOf(setup, confirmed).checksum).toBe(confirmed.checksum);
    expect(verifyReplay(replayOf(setup, confirmed)).outcome).toBe('verified');
    return confirmed.state.props;
  });
  expect(props.filter(({ flown }) => flown > 0).length).toBeGreaterThan(0);
});

test.each([1, 2, 3, 4, 5])(
  'a planted divergence is caught on both sides within a second (%d)',
  (seed) => {
    const { session, games } = newFight(seed, BAD_LINE);
    const { step } = games[1];
    let plantedAt = null;
    games[1].step = (state, inputs) => {
      const next = step(state, inputs);
      if (next.tick !== 400) return next;
      plantedAt ??= session.now;
      next.fighters[0].x += 1;
      return next;
    };
    session.run(60_000, () => session.isOver);
    expect(session.peers.map(({ desync }) => desync.tick >= 400)).toEqual([true, true]);
    expect(session.now - plantedAt).toBeLessThan(1000);
  },
);

/** What the first player sees and hears, frame by frame. */
function watched(seed, line, isMirrored = false) {
  const { session, config, games } = newFight(seed, line);
  const presenter = new Presenter({ config, inventory: undefined, isMirrored }, games[0].start);
  const [cues, frames] = [[], []];
  session.run(600_000, () => {
    const { rollback } = session.peers[0] ?? {};
    if (!rollback) return false;
    cues.push(...presenter.show(showableTick(rollback), (at) => rollback.stateAt(at)));
    const { snapshot, hud } = presenter;
    frames.push({
      snapshot,
      hud,
      confirmed: rollback.confirmed.tick,
      guess: rollback.stateAt(rollback.tick),
    });
    return session.isOver;
  });
  return { cues, frames, config, ledger: session.peers[0].rollback.confirmed, game: games[0] };
}

test('no round is seen to end before that is confirmed', () => {
  const { frames } = watched(1, BAD_LINE);
  const ends = frames.filter(({ snapshot }) => ['knockout', 'timeUp'].includes(snapshot.phase));
  expect(ends.length).toBeGreaterThan(0);
  for (const { snapshot, confirmed } of ends) {
    expect(snapshot.tick - snapshot.phaseTicks).toBeLessThanOrEqual(confirmed);
  }
  const held = frames.filter(
    ({ snapshot, guess }) => snapshot.phase === 'fight' && guess.phase !== 'fight',
  );
  expect(held.length).toBeGreaterThan(0);
});

test('after rollbacks no blow has sounded twice, and none is missing', () => {
  const { cues, config, ledger, game } = watched(2, BAD_LINE);
  const straight = new Presenter({ config, inventory: undefined, isMirrored: false }, game.start);
  const states = [game.start];
  const truth = [];
  for (let at = 0; at < ledger.tick; at++) {
    states.push(game.step(states[at], [ledger.inputs[0][at], ledger.inputs[1][at]]));
    truth.push(...straight.show(at + 1, (tick) => states[tick]));
  }
  const blows = truth.filter(({ voice }) =>
    ['hit', 'heavyHit', 'block', 'knockout'].includes(voice),
  );
  expect(blows.length).toBeGreaterThan(20);
  for (const { voice, side, tick } of blows) {
    const like = cues.filter(
      (it) => it.voice === voice && it.side === side && Math.abs(it.tick - tick) <= 5,
    );
    expect(like, `${voice} at ${tick}`).toHaveLength(1);
  }
});

test('in a mirror the HUD has the sides swapped, and the picture does not', () => {
  const [plain, mirrored] = [false, true].map((it) => watched(3, {}, it).frames);
  const at = plain.findIndex(({ hud }) => hud.callout?.kind === 'win');
  expect(mirrored[at].snapshot).toEqual(plain[at].snapshot);
  expect(mirrored[at].hud.callout.side).toBe(1 - plain[at].hud.callout.side);
  const flipped = (gauge) => ({ ...gauge, facesLeft: !gauge.facesLeft });
  expect(mirrored[at - 200].hud.gauges).toEqual(plain[at - 200].hud.gauges.map(flipped).reverse());
});

test('a spectator who comes late skips ahead, then plays at the game’s speed to the same end', () => {
  const { session, config, finish } = newFight(4, {}, 1);
  finish();
  const { inputs, checksum, tick: length } = session.peers[0].rollback.confirmed;
  const spectator = new Spectator(pureFight(config));
  const steps = [];
  for (let live = 600; !spectator.confirmed.isOver && live < 2 * length; live++) {
    if (live % 30 === 0)
      for (const side of [0, 1]) spectator.confirmed.enter(side, 0, inputs[side].slice(0, live));
    const before = spectator.confirmed.tick;
    spectator.update(live * 1.001 * TICK_MS);
    steps.push(spectator.confirmed.tick - before);
  }
  expect(steps[0]).toBeGreaterThan(500);
  expect(new Set(steps.slice(1, 600))).toEqual(new Set([1]));
  expect(spectator.confirmed.checksum).toBe(checksum);
});

test('the terms differ with anything that decides a match', () => {
  const { setup } = newFight(0);
  const [prop, ...others] = setup.play.props;
  const changes = [
    {},
    { fighters: ['kicker', 'boxer'] },
    { roundSeconds: 30 },
    { play: { ...setup.play, props: [{ ...prop, kilograms: prop.kilograms + 1 }, ...others] } },
  ];
  expect(new Set(changes.map((it) => termsOf({ ...setup, ...it }))).size).toBe(changes.length);
  expect(termsOf(structuredClone(setup))).toBe(termsOf(setup));
});
