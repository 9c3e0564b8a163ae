import { describe, expect, test } from 'vitest';
import { ROSTER } from '#game/content/roster.ts';
import { measureAdvantage } from '#game/modes/practice/advantage.ts';
import { CLOSEST_DISTANCE } from '#game/sim/line.ts';
import { NO_MOVE } from '#game/sim/moves.ts';
import { Dojo } from './support/dojo.ts';

const FALLS = { launch: 'airborne', knockdown: 'down', knockback: 'down' };

/** Plays a move on the dummy. In a string, the dummy blocks all that comes before it. */
function report(id: string, index: number, settings: object) {
  const dojo = new Dojo({ guard: 'always', rage: 'player' }, { fighters: [id, id] });
  const move = dojo.kit.moves[index];
  if (move.stance === 'grounded') {
    Object.assign(dojo.player, { action: 'lying', frame: 30, duration: 180 });
  }
  dojo.begin(index);
  // Undoes those blocks, whose stun would keep the guard up and whose pushback might outrun it.
  const x = dojo.player.x + CLOSEST_DISTANCE;
  Object.assign(dojo.dummy, { action: 'stand', duration: 0, pushback: 0, x });
  dojo.session.change(settings);
  dojo.until(() => dojo.player.landed || dojo.player.move !== index);
  return { dojo, shown: dojo.session.readout.moves[0] };
}

describe.each(ROSTER.map(({ id, moveList }) => [id, moveList] as const))('%s', (id, moveList) => {
  const strikes = moveList
    .map(({ commands, move }, index) => [commands.join(), move, index] as const)
    .filter(([, move]) => move.level !== 'throw');

  test.each(strikes)('%s measures as its data says', (_, move, index) => {
    const outcomes = [
      [{ guard: 'always' }, 'block', move.onBlock],
      [{ guard: 'never' }, 'hit', move.onHit],
      [{ guard: 'never', counterHit: 'always' }, 'counterHit', move.onCounter],
    ] as const;
    for (const [settings, contact, result] of outcomes) {
      expect(report(id, index, settings).shown).toEqual({
        move: index,
        startup: move.startup,
        contact,
        advantage: FALLS[result] ?? result,
      });
    }
  });
});

test('advantage comes from the fight, so a longer stun shows', () => {
  const jab = new Dojo().opener(({ level }) => level === 'high');
  const { dojo, shown } = report(ROSTER[0].id, jab, { guard: 'always' });
  dojo.dummy.duration += 3;
  expect(measureAdvantage(dojo.session.state, 0, dojo.session.config)).toBe(shown.advantage + 3);
});

test('the first hit of a string shows its own advantage, though the next is already pressed', () => {
  const dojo = new Dojo({ guard: 'always' });
  const { after, buttons } = dojo.kit.moves.find(
    (move) => move.after !== NO_MOVE && move.direction === 0,
  );
  dojo.begin(after).play('n*2').hold(buttons);
  dojo.until(() => dojo.player.landed);
  expect(dojo.player.followUp).not.toBe(NO_MOVE);
  expect(dojo.session.readout.moves[0].advantage).toBe(dojo.kit.moves[after].onBlock);
});

test('a move that misses has no advantage', () => {
  const dojo = new Dojo({ action: 'crouch' });
  const jab = dojo.opener(({ level }) => level === 'high');
  expect(dojo.perform(jab).session.readout.moves[0]).toEqual({
    move: jab,
    startup: dojo.kit.moves[jab].startup,
    contact: null,
    advantage: null,
  });
});
