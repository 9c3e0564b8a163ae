import { describe, expect, test } from 'vitest';
import { loadCharacter } from '#game/content/character.ts';
import { parseCommand, writeCommand } from '#game/content/notation.ts';
import { stageOf } from '#game/content/stage.ts';
import { fighterFile, JAB, THROW } from './support/bout.ts';
import { box, floor, STAGES } from './support/stages.ts';

describe('notation', () => {
  test.each([
    ['df+2', 'df+2'],
    ['D/F + 2', 'df+2'],
    ['2+1', '1+2'],
    ['f, f+3', 'f,f+3'],
    ['WS+4', 'ws+4'],
    ['wr+2', 'wr+2'],
    ['u/f+1+2', 'uf+1+2'],
  ])('%s is %s', (text, written) => {
    const command = parseCommand(text);
    expect(command && writeCommand(command)).toBe(written);
  });

  test.each(['', 'df', '5', '1+1', '1,2', 'fd+1', 'd+f+1', '1+'])('"%s" is no command', (text) => {
    expect(parseCommand(text)).toBeNull();
  });
});

describe('the loader names the move and the field', () => {
  const hook = { ...JAB, name: 'Hook', input: '2' };
  test.each([
    [{ startup: 10.5 }, /^Move "Hook", startup: .*int/],
    [{ damage: undefined }, /^Move "Hook", damage: .*expected number/],
    [{ damage: '12' }, /^Move "Hook", damage: .*received string/],
    [{ level: 'middle' }, /^Move "Hook", level: .*"high"\|"mid"\|"low"/],
    [{ pose: 'idle' }, /^Move "Hook", pose: /],
    [{ onHit: 'explode' }, /^Move "Hook", onHit: expected a frame advantage/],
    [{ onBlok: 3 }, /^Move "Hook": .*"onBlok"/],
    [{ onBlock: -17 }, /^Move "Hook", onBlock: -17 leaves no stun/],
    [{ ducks: [4, 29] }, /^Move "Hook", ducks: .*move's 28/],
    [{ input: 'qcf+2' }, /^Move "Hook", input: "qcf\+2" is no command/],
    [{ input: '1' }, /^Move "Hook", input: 1 already performs "Jab"/],
    [{ name: 'Ho\tok' }, /name: expected one line/],
    [{ name: 'Jab' }, /^Move "Jab", name: two moves/],
    [{ name: undefined }, /^Move 2, name: /],
    [{ after: 'Jib' }, /^Move "Hook", after: there is no move named "Jib"/],
    [{ after: 'Jab', input: 'ws+2' }, /^Move "Hook", input: a follow-up takes only/],
    [{ onBlock: undefined }, /^Move "Hook", onBlock: it is missing/],
    [{ armour: [9, 8] }, /^Move "Hook", armour: expected a first and a last/],
    [{ onBlock: 10 }, /^Move "Hook", onBlock: expected less than the quickest startup, 10/],
    [{ blockableOnHit: true }, /^Move "Hook", blockableOnHit: only a follow-up/],
    [{ ...THROW, hitsGrounded: true }, /^Move "Hook", hitsGrounded: a throw cannot/],
    [{ ...THROW, pose: 'grabRight' }, /^Move "Hook", pose: the grab tells the break/],
    [{ delay: 4 }, /^Move "Hook", delay: only a follow-up/],
    [{ after: 'Jab', delay: 17 }, /^Move "Hook", delay: "Jab" has recovered after 17/],
    [{ level: 'throw' }, /^Move "Hook", throw: moves of the level "throw"/],
    [{ ...THROW, onHit: 3 }, /^Move "Hook", onHit: a throw has no frame advantage/],
    [{ ...THROW, throw: { style: 'bodySlam', break: '3' } }, /^Move "Hook", throw: .*"1\+2"/],
  ])('%j', (changes, message) => {
    expect(() => loadCharacter(fighterFile([JAB, { ...hook, ...changes }]))).toThrow(message);
  });

  test('and prints a cycle of follow-ups', () => {
    const moves = [
      { ...JAB, name: 'Tail', after: 'Hook', input: '4' },
      { ...JAB, after: 'Hook' },
      { ...hook, after: 'Jab' },
    ];
    expect(() => loadCharacter(fighterFile(moves))).toThrow('cycle: Hook → Jab → Hook');
  });

  test.each([
    [[], /^The file: .*expected object/],
    [{ ...fighterFile([JAB]), version: 2 }, /^version: /],
    [fighterFile([]), /^moves: /],
  ])('or the part of the file: %#', (file, message) => {
    expect(() => loadCharacter(file)).toThrow(message);
  });
});

describe('a stage', () => {
  test('grows as its fighters shrink', () => {
    const { spawns, edges } = stageOf({ ...STAGES.room, fighterScale: 0.5 });
    expect(spawns[1]).toEqual({ x: 1600, z: 0 });
    expect(edges.map(({ length }) => length)).toEqual([6400, 4800, 6400, 4800]);
  });

  test('ignores a repeated corner', () => {
    const { stage } = STAGES.room;
    const outline = [...stage.outline, stage.outline[0]];
    expect(stageOf({ ...STAGES.room, stage: { ...stage, outline } }).edges).toHaveLength(4);
  });

  test.each([
    ['too near a wall', [1.9, 0], { x: 1750, z: 0 }],
    ['outside', [2.5, 0], { x: 1750, z: 0 }],
    ['in a hole', [0.1, 0], { x: 750, z: 0 }],
  ])('moves a spawn that is %s to the nearest free place', (_, spawn, moved) => {
    const play = floor(box(-2, -2, 2, 2), [[-1.5, 0], spawn as never], [box(-0.5, -0.5, 0.5, 0.5)]);
    expect(stageOf(play).spawns[1]).toEqual(moved);
  });

  test('is refused if it is too large for whole numbers', () => {
    expect(() => stageOf({ ...STAGES.room, fighterScale: 0.02 })).toThrow('too large');
  });

  test('is refused if two fighters do not fit', () => {
    const play = floor(box(0, 0, 0.9, 0.6), [
      [0.3, 0.3],
      [0.6, 0.3],
    ]);
    expect(() => stageOf(play)).toThrow('no room for two fighters');
  });
});
