/** Every move of every fighter does what its frame data and the move list say. */
import { describe, expect, test } from 'vitest';
import { type Character, type ListedMove, loadCharacter } from '#game/content/character.ts';
import { ROSTER } from '#game/content/roster.ts';
import { CLOSEST_DISTANCE } from '#game/sim/line.ts';
import { NO_MOVE } from '#game/sim/moves.ts';
import { Bout, doing, fighterFile, JAB } from './support/bout.ts';
import { backToWall } from './support/stages.ts';

const GUARDS = { high: 'b', mid: 'b', low: 'db' };
const FALLS = { airborne: 'launch', falling: 'knockdown', knockedBack: 'knockback' };
const STANCES = {
  'f,f+': 'f n f+',
  'wr+': 'f n f n f+',
  'ws+': 'd*12 n ',
  'j+': 'u*30 ',
  'g+': '',
};

/** A sparring partner, who can floor the fighter with 1 and enrage it with 2. */
const partner = loadCharacter(
  fighterFile(
    [
      { ...JAB, damage: 1, onHit: 'knockdown' },
      { ...JAB, name: 'Heavy', input: '2', damage: 78 },
    ],
    200,
  ),
).kit;

/** Plays a string until its last hit lands. `holds` gives what the victim holds against each hit. */
function land(
  { kit }: Character,
  { commands, move }: ListedMove,
  holds: (level: string) => string,
) {
  // With a wall behind it, the partner cannot back out of range.
  const bout = new Bout({ kits: [kit, partner], play: backToWall(0) });
  if (move.stance === 'grounded') bout.play('n*12', '1 n').until(doing('lying', 0)).play('n*14');
  if (move.rage) bout.play('n*120', '2 n*59 2 n');
  const before = bout.impactsOn(1).length;
  commands.forEach((command, hit) => {
    bout.play(
      command.replace(/^(f,f|wr|ws|j|g)\+/, (prefix) => STANCES[prefix]),
      'n',
    );
    bout.until(() => bout.movesBy(0).length > hit);
    const held = holds(kit.moves[bout.first.move].level);
    bout.until(() => bout.impactsOn(1).length > before + hit, 'n', held);
  });
  return bout;
}

test('there are three fighters, each with at least 24 moves and a pose for each', () => {
  expect(ROSTER).toHaveLength(3);
  for (const { kit } of ROSTER) {
    const looks = new Set(kit.moves.map((move) => move.throw?.style ?? move.pose));
    expect(looks.size).toBe(kit.moves.length);
    expect(kit.moves.length).toBeGreaterThanOrEqual(24);
  }
});

describe.each(ROSTER)('$name', (character) => {
  describe.each(character.moveList.filter(({ move }) => !move.throw))('$name', (listed) => {
    const { move } = listed;

    test('on block', () => {
      const bout = land(character, listed, (level) => GUARDS[level]);
      expect(character.kit.moves[bout.first.move]).toBe(move);
      expect(bout.first.frame).toBe(move.startup);
      expect(bout.second.health).toBe(partner.health);
      expect(bout.advantage()).toBe(move.onBlock);
    });

    test('on hit', () => {
      const bout = land(character, listed, () => 'n');
      expect(bout.impactsOn(1).at(-1)).toMatchObject({ kind: 'hit', damage: move.damage });
      expect(FALLS[bout.second.action] ?? bout.advantage()).toBe(move.onHit);
    });
  });

  const throws = character.moveList.filter(({ move }) => move.throw);
  test.each(throws)('$name goes through a guard, and its arm tells its break', (listed) => {
    const thrown = land(character, listed, () => 'b').until(doing('lying'));
    expect(thrown.impactsOn(1).at(-1)).toMatchObject({ kind: 'throw', damage: listed.move.damage });
    const press = { grabLeft: '1', grabRight: '2', grabBoth: '1+2' }[listed.move.pose];
    const broken = land(character, listed, () => 'b').play('n*3', press);
    expect(broken.kindsOn(0)).toEqual(['throwBreak']);
  });

  const strings = character.moveList.filter(({ commands }) => commands.length > 1);
  test.each(strings)('$name connects from the very tip of its first hit', ({ commands }) => {
    const opener = character.moveList.find((it) => it.commands.join() === commands[0])?.move;
    const gap = (opener?.reach ?? 0) + (opener?.advance ?? 0);
    const bout = new Bout({ fighters: [character.id, character.id], gap });
    bout.play(`${commands.join(' n*12 ')} n*60`);
    expect(bout.impactsOn(1)).toHaveLength(commands.length);
  });

  test('has no string that is sure to take a sixth of a life', () => {
    for (const { commands } of strings) {
      const bout = new Bout({ fighters: [character.id, character.id] });
      bout.play(commands.join(' n*12 ')).until(() => bout.impactsOn(1).length === commands.length);
      expect(bout.second.comboDamage, commands.join()).toBeLessThan(character.kit.health / 6);
    }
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
    has({ level: 'throw' });
    has({ extends: true });
    has({ rage: true });
    has({ armour: expect.any(Array), rage: false });
  });
});

test.each([
  ['boxer', 'df+2  f+2  2,1,2  b+2'],
  ['kicker', 'uf+4  f+4  b+4  1,2,4'],
  ['grappler', 'df+2  d+2  f+2  1,2,1'],
])('the %s juggle in the manual connects: %s', (id, combo) => {
  const bout = new Bout({ fighters: [id, id] });
  for (const string of combo.split('  ')) {
    bout.play(`${string.replaceAll(',', ' n*14 ')} n`);
    bout.until(({ fighters: [it] }) => it.frame === it.duration && it.followUp === NO_MOVE);
  }
  expect(bout.second).toMatchObject({ comboHits: combo.split(/ {2}|,/).length, extended: true });
});
