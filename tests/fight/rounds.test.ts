import { expect, test } from 'vitest';
import { snapshotOf } from '#game/sim/observe.ts';
import type { FightState } from '#game/sim/state.ts';
import { Bout, kitsWith, THROW } from './support/bout.ts';

const phase = (name: string) => (state: FightState) => state.phase === name;
const lethal = () => kitsWith({ damage: 100 });
const roundsWon = ({ first, second }: Bout) => [first.roundsWon, second.roundsWon];

test('a knockout takes the round, and the next starts afresh', () => {
  const bout = new Bout({ kits: lethal() }).play('2').until(phase('roundOver'));
  expect(bout.state.winner).toBe(0);
  expect([bout.first.pose, bout.second.pose]).toEqual(['win', 'knockedOut']);
  bout.until(phase('fight'));
  expect(bout.state).toMatchObject({ round: 2, winner: null, roundTicks: 0 });
  expect(bout.second).toMatchObject({ health: 100, x: 800, action: 'stand' });
  expect(roundsWon(bout)).toEqual([1, 0]);
});

test('the match goes to whoever first wins enough rounds', () => {
  const bout = new Bout({ kits: lethal() });
  bout.play('2').until(phase('intro')).until(phase('fight'));
  bout.play('n', '2').until(phase('intro')).until(phase('fight'));
  bout.play('n', '2').until(phase('matchOver'));
  expect([bout.state.round, bout.state.winner, ...roundsWon(bout)]).toEqual([3, 1, 1, 2]);
  const round = ['fight', 'knockout', 'roundOver'];
  expect(bout.events.flatMap((event) => (event.kind === 'phase' ? [event.phase] : []))).toEqual([
    ...[...round, 'intro', ...round, 'intro', ...round],
    'matchOver',
  ]);
});

test('a double knockout counts for both, and can draw the match', () => {
  const bout = new Bout({ kits: lethal(), roundsToWin: 1 }).play('2', '2').until(phase('knockout'));
  expect([bout.state.winner, ...roundsWon(bout)]).toEqual(['draw', 1, 1]);
  expect(bout.until(phase('matchOver')).state.winner).toBe('draw');
});

test('a round and a match are won with different poses', () => {
  const bout = new Bout({ kits: lethal(), roundsToWin: 1 }).play('2').until(phase('roundOver'));
  expect(bout.first.pose).toBe('winMatch');
});

test('a drawn round can win the match for whoever was ahead', () => {
  const bout = new Bout({ kits: lethal(), roundSeconds: 1 }).play('2').until(phase('matchOver'));
  expect([bout.state.winner, bout.first.pose, bout.second.pose]).toEqual([0, 'winMatch', 'lose']);
});

test('a throw that outlasts the timer hurts nobody, and both stand for the result', () => {
  const bout = new Bout({ kits: kitsWith(THROW), roundSeconds: 1 }).play('2');
  bout.until(phase('roundOver'));
  expect([bout.state.winner, bout.second.health, bout.second.previous.pose]).toEqual([
    'draw',
    100,
    'idle',
  ]);
});

test('nothing lands after the knockout', () => {
  const bout = new Bout({ kits: lethal() }).play('2').until(phase('roundOver'), '2 n', '1 n');
  const knockout = bout.events.findIndex((it) => it.kind === 'phase' && it.phase === 'knockout');
  expect(bout.events.slice(knockout).filter(({ kind }) => kind === 'impact')).toEqual([]);
});

test('a fighter knocked out in the air lands and stays down', () => {
  const bout = new Bout({ kits: kitsWith({ onHit: 'launch', damage: 95 }) });
  bout.play('2 n*52 1').until(phase('roundOver'));
  expect(bout.second).toMatchObject({ health: 0, y: 0, action: 'knockedOut', pose: 'lying' });
});

test.each([
  ['the healthier fighter', [100, 100], 'n', '1', 1],
  ['the greater share, not the greater number', [100, 500], '1', 'n', 0],
  ['nobody, if they are level', [100, 500], 'n', 'n', 'draw'],
])('a time-out goes to %s', (_, [one, other], first, second, winner) => {
  const bout = new Bout({ kits: [kitsWith({}, one)[0], kitsWith({}, other)[0]], roundSeconds: 5 });
  bout.play(first, second).until(phase('timeUp'));
  expect(bout.state).toMatchObject({ winner, roundTicks: 5 * 60 });
});

test.each([
  [60, 59, 60],
  [60, 60, 59],
  [null, 4000, null],
])('a timer of %s shows, after %i ticks, %s', (roundSeconds, ticks, shown) => {
  const { state, recording } = new Bout({ roundSeconds }).play(`n*${ticks}`);
  expect(snapshotOf(state, recording.config)).toMatchObject({ phase: 'fight', secondsLeft: shown });
});
