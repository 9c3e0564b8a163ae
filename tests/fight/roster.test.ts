/** Every move of every fighter does what its frame data and the move list say. */
import { describe, expect, test } from 'vitest';
import type { Character, ListedMove } from '#game/content/character.ts';
import { ROSTER } from '#game/content/roster.ts';
import { CLOSEST_DISTANCE } from '#game/sim/bodies.ts';
import { NO_MOVE } from '#game/sim/moves.ts';
import { Bout } from './support/bout.ts';
import { box, floor } from './support/stages.ts';

const GUARDS = { high: 'b', mid: 'b', low: 'db' };

/** With a wall behind the victim, who cannot back out of range. */
const cornered = floor(box(-4, -2, 1, 2), [
  [0.75 - CLOSEST_DISTANCE / 1000, 0],
  [0.75, 0],
]);

/** Plays a string until its last hit lands. `holds` gives what the victim holds against each hit. */
function land({ id, kit }: Character, { commands }: ListedMove, holds: (level: string) => string) {
  const bout = new Bout({ fighters: [id, id], play: cornered });
  commands.forEach((command, hit) => {
    bout.play(command.replace('f,f+', 'f n f+').replace('ws+', 'd*12 n '), 'n');
    bout.until(() => bout.movesBy(0).length > hit);
    const held = holds(kit.moves[bout.first.move].level);
    bout.until(() => bout.impactsOn(1).length > hit, 'n', held);
  });
  return bout;
}

describe.each(ROSTER)('$name', (character) => {
  describe.each(character.moveList)('$name', (listed) => {
    const { move } = listed;

    test('on block', () => {
      const bout = land(character, listed, (level) => GUARDS[level]);
      expect(character.kit.moves[bout.first.move]).toBe(move);
      expect(bout.first.frame).toBe(move.startup);
      expect(bout.second.health).toBe(character.kit.health);
      expect(bout.advantage()).toBe(move.onBlock);
    });

    test('on hit', () => {
      const bout = land(character, listed, () => 'n');
      expect(bout.impactsOn(1).at(-1)).toMatchObject({ kind: 'hit', damage: move.damage });
      const falls = { airborne: 'launch', falling: 'knockdown' };
      expect(falls[bout.second.action] ?? bout.advantage()).toBe(move.onHit);
    });
  });

  const strings = character.moveList.filter(({ commands }) => commands.length > 1);
  test.each(strings)('$name connects from the very tip of its first hit', ({ commands }) => {
    const opener = character.moveList.find((it) => it.commands.join() === commands[0])?.move;
    const gap = (opener?.reach ?? 0) + (opener?.advance ?? 0);
    const bout = new Bout({ fighters: [character.id, character.id], gap });
    bout.play(`${commands.join(' n*12 ')} n*60`);
    expect(bout.impactsOn(1)).toHaveLength(commands.length);
  });

  test('pushes itself out of range within six jabs', () => {
    const bout = new Bout({ fighters: [character.id, character.id], gap: CLOSEST_DISTANCE });
    for (let jab = 0; jab < 6; jab++) bout.play('1 n*31');
    expect(bout.impactsOn(1).length).toBeLessThan(6);
  });

  test('has an answer to everything', () => {
    const openers = character.kit.moves.filter(({ after }) => after === NO_MOVE);
    const has = (wanted: object) => expect(openers).toContainEqual(expect.objectContaining(wanted));
    has({ startup: 10 });
    has({ startup: 15, onHit: 'launch', stance: 'any' });
    has({ tracks: 'both' });
    has({ level: 'low', onHit: 'knockdown' });
    has({ stance: 'rising', onHit: 'launch' });
  });
});

test.each([
  ['boxer', ['df+2', '1', '1', '1', '2']],
  ['kicker', ['uf+4', '1', '3', '3', '4']],
])('the %s juggle in the manual connects: %j', (id, [launcher, filler, opener, ...followUps]) => {
  const bout = new Bout({ fighters: [id, id] });
  for (const command of [launcher, filler]) {
    bout.play(command).until(({ fighters: [it] }) => it.frame === it.duration);
  }
  for (const command of [opener, ...followUps]) bout.play(`${command} n*14`);
  bout.until(({ fighters }) => fighters[1].action === 'lying');
  expect(bout.second.comboHits).toBe(5);
});
