import { describe, expect, test } from 'vitest';
import { REST_TICKS } from '#game/modes/practice/dummy.ts';
import { LONGEST_TAPE_TICKS, Playback } from '#game/modes/practice/tape.ts';
import { Dojo } from './support/dojo.ts';

/** A string whose second press falls in the first hit's freeze, a dash, and a move with a direction. */
const SCRIPT = '1 n*10 2 n*50 f n f n*20 df+2';

function record(dojo: Dojo, script: string) {
  dojo.session.startRecording();
  dojo.events.length = 0;
  dojo.play(`n*25 ${script} n*30`).session.reset(0);
  const strikes = dojo.strikesBy(1);
  dojo.events.length = 0;
  return strikes;
}

const timed = (strikes) => strikes.map(({ move, tick }) => [move, tick - strikes[0].tick]);
const moves = (strikes) => strikes.map(({ move }) => move);

describe('a recording', () => {
  test.each([
    [false, false],
    [false, true],
    [true, false],
  ])('made swapped (%s) plays back swapped (%s), tick for tick', (recorded, played) => {
    const dojo = new Dojo({ swapped: recorded });
    const strikes = record(dojo, SCRIPT);
    expect(strikes).toHaveLength(3);
    dojo.session.change({ swapped: played });
    dojo.until(() => dojo.strikesBy(1).length === 3);
    expect(timed(dojo.strikesBy(1))).toEqual(timed(strikes));
  });

  test.each([
    ['blocked', 'b'],
    ['ducked', 'd'],
  ])('gives the same moves when it is %s, which freezes the fight less', (_, held) => {
    const dojo = new Dojo();
    const strikes = record(dojo, SCRIPT);
    dojo.play(`n*${REST_TICKS + 5} ${held}*110`);
    expect(moves(dojo.strikesBy(1))).toEqual(moves(strikes));
    expect(dojo.blowsOn(0).some(({ kind }) => kind === 'block')).toBe(held === 'b');
  });

  test('runs from the first input to the last, and plays again and again', () => {
    const dojo = new Dojo();
    const [{ move }] = record(dojo, '1*2 n*3 b');
    expect(dojo.session.tapes[0]).toMatchObject({ ticks: { length: 6 }, moves: [move] });
    expect(dojo.play('n*300').strikesBy(1).length).toBeGreaterThan(2);
  });

  test('ends by itself when it is full', () => {
    const dojo = new Dojo();
    dojo.session.startRecording();
    expect(dojo.play(`n*100 d*${LONGEST_TAPE_TICKS - 1}`).session.recording).not.toBeNull();
    expect(dojo.play('d').session.recording).toBeNull();
    expect(dojo.session.tapes[0].ticks).toHaveLength(LONGEST_TAPE_TICKS);
  });

  test('of nothing leaves the slot as it was', () => {
    const dojo = new Dojo();
    record(dojo, '1');
    const [tape] = dojo.session.tapes;
    record(dojo, 'n');
    expect(dojo.session.tapes[0]).toBe(tape);
  });

  test('is cut short by a hit, and starts again from its beginning', () => {
    const dojo = new Dojo();
    const [first] = record(dojo, '1 n*150 4');
    dojo.play(`d*${REST_TICKS + 30} n*20 1`);
    dojo.until(() => dojo.strikesBy(1).length === 2);
    expect(dojo.blowsOn(1)).toHaveLength(1);
    expect(moves(dojo.strikesBy(1))).toEqual([first.move, first.move]);
  });
});

test('slots play one at a time, or at random among those that are filled', () => {
  const dojo = new Dojo();
  const [jab] = moves(record(dojo, '1'));
  dojo.session.change({ slot: 2 });
  const [kick] = moves(record(dojo, '4'));
  const played = () => {
    dojo.session.reset(0);
    dojo.events.length = 0;
    return new Set(moves(dojo.play('n*1500').strikesBy(1)));
  };
  expect(played()).toEqual(new Set([kick]));
  dojo.session.change({ shuffle: true });
  expect(played()).toEqual(new Set([jab, kick]));
  dojo.session.eraseSlot();
  expect(played()).toEqual(new Set([jab]));
});

test.each([
  ['a freeze that was recorded', '1 0* 0* 0 0 2', '1 0 0 2'],
  [
    'a press in a freeze that does not come, and makes up the time',
    '1 0* 4* 0* 0 0 0 0 2',
    '1 0 4 0 0 2',
  ],
  ['a freeze that was not recorded', '1 0 2', '1 1* 1* 0 2'],
])('playback copes with %s', (_, recorded, played) => {
  const ticksOf = (text: string) =>
    text.split(' ').map((tick) => ({ input: Number(tick[0]), frozen: tick.endsWith('*') }));
  const playback = new Playback({ ticks: ticksOf(recorded), moves: [] });
  const inputs = ticksOf(played).map(({ frozen }) => playback.play(frozen));
  expect(inputs).toEqual(ticksOf(played).map(({ input }) => input));
  expect(playback.play(false)).toBeNull();
});
