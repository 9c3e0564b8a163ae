import { describe, expect, test } from 'vitest';
import { loadCharacter } from '#game/content/character.ts';
import { characterById } from '#game/content/roster.ts';
import { BUFFER_TICKS } from '#game/sim/controls.ts';
import { Bout, fighterFile, JAB, kitsWith } from './support/bout.ts';

const { moveList } = characterById('boxer');

function performed(script: string): string[] {
  const bout = new Bout({ gap: 6000 }).play(`${script} n*90`);
  return bout.movesBy(0).map((index) => moveList[index].commands.join());
}

describe('commands', () => {
  test.each([
    ['a held button strikes once', '1*80', ['1']],
    ['a direction that has no move falls back', 'ub+2', ['b+2']],
    ['down outranks back', 'db+1', ['d+1']],
    ['a chord', '1+2', ['1+2']],
    ['a chord one tick apart', '2 1+2', ['2', '1+2']],
    ['two ticks apart is a string', '1*2 1+2', ['1', '1,2']],
    ['a rolled press that is no chord', '1 2', ['1', '1,2']],
    ['a string typed ahead', '1 n*3 1 n*3 2', ['1', '1,1', '1,1,2']],
    ['from a dash', 'f n f n*4 2', ['f,f+2']],
    ['with the second tap of a dash', 'f n f+2', ['f,f+2']],
    ['a dash gives way to any move', 'f n f n df+2', ['df+2']],
    ['from a run', 'f n f*20 f+2', ['wr+2']],
    ['with the third tap of a run', 'f n f n f+2', ['wr+2']],
    ['in a jump', 'u*18 2', ['j+2']],
    ['only jumping moves in a jump', 'u*18 4', []],
    ['a rage move, without rage', 'df+1+2', ['1+2']],
    ['back in a dash is not the move from a dash', 'f n f n*8 b+2', ['b+2']],
    ['rising after a very long crouch', 'd*88 n*4 2', ['ws+2']],
    ['rising from a crouch', 'd*20 n*3 4', ['ws+4']],
    ['long after the crouch', 'd*20 n*20 4', ['4']],
    ['a tap is no crouch', 'd*4 n 4', ['4']],
  ])('%s', (_, script, moves) => {
    expect(performed(script)).toEqual(moves);
  });

  test.each([0, 5, 12])(
    'a follow-up with a delay of %i can be that late, and no later',
    (delay) => {
      const next = { ...JAB, name: 'Next', after: 'Jab', input: '2', delay };
      const { kit } = loadCharacter(fighterFile([JAB, next]));
      const pressedAfter = (frames: number) =>
        new Bout({ gap: 3000, kits: [kit, kit] }).play(`1 n*${10 + frames} 2 n*40`).movesBy(0);
      expect(pressedAfter(delay)).toEqual([0, 1]);
      expect(pressedAfter(delay + 1)).toEqual([0]);
    },
  );

  test('a hop kick still comes out as a jump begins', () => {
    const bout = new Bout({ fighters: ['kicker', 'boxer'], gap: 3000 }).play('uf*12 uf+4');
    expect(characterById('kicker').moveList[bout.first.move].commands).toEqual(['uf+4']);
  });

  test('letting go of a move through a straight direction is no step', () => {
    const bout = new Bout({ gap: 3000 }).play('df+1 d*2 n');
    expect(bout.first.controls.gesture).toBe('none');
  });

  test('a chord one tick apart still comes from the dash that it began in', () => {
    const bout = new Bout({ fighters: ['grappler', 'boxer'], gap: 3000 }).play('f n f f+1 f+1+2');
    expect(characterById('grappler').moveList[bout.first.move].commands).toEqual(['f,f+1+2']);
  });

  test('a chord one tick apart keeps only the chord', () => {
    const bout = new Bout().play('2 1+2 n*60');
    expect(bout.impactsOn(1)).toHaveLength(1);
  });

  test.each([
    [BUFFER_TICKS, 2],
    [BUFFER_TICKS + 1, 1],
  ])('a press %i ticks before the fighter is free gives %i moves', (early, moves) => {
    const total = 15 - 1 + 2 + 30;
    const bout = new Bout({ gap: 3000, kits: kitsWith() }).play(`2 n*${total - early - 1} 1 n*20`);
    expect(bout.movesBy(0)).toHaveLength(moves);
  });

  test('nothing can be done before "Fight"', () => {
    const bout = new Bout({ kits: kitsWith({ damage: 100 }) }).play('2');
    bout.until(({ round }) => round === 2).play('f+1 f*60', 'b+2');
    expect(bout.state.phase).toBe('intro');
    expect([bout.first.x, bout.first.action, bout.second.action]).toEqual([0, 'stand', 'stand']);
  });
});

describe('taps', () => {
  test.each([
    ['f*3 n*3 f', 'dash'],
    ['f n*19 f', 'dash'],
    ['f n*20 f', 'walkForward'],
    ['b*3 n*3 b', 'backdash'],
    ['b n f', 'walkForward'],
    ['b n b*10 db b n b', 'backdash'],
    ['b n b*9 u*2 n', 'sidestepLeft'],
    ['f n f*13', 'run'],
    ['f n f n f*7', 'run'],
    ['f n f n f*3 n', 'dash'],
    ['f n f*13 n', 'stand'],
    ['f n f*4 n*9', 'dash'],
    ['u*5 n', 'sidestepLeft'],
    ['u*9', 'stand'],
    ['u*10', 'jump'],
    ['u n u*10', 'sidewalkLeft'],
    ['d n d*10', 'sidewalkRight'],
    ['d n db*10', 'crouch'],
    ['u n u*30 n', 'stand'],
    ['d*5 n', 'sidestepRight'],
    ['d*12 n', 'stand'],
    ['u*4 ub b', 'sidestepLeft'],
    ['d*4 db b', 'sidestepRight'],
    ['b*30 db d*4 n', 'sidestepRight'],
    ['b*30 db*4 b', 'walkBack'],
    ['db*30 d*2 n', 'stand'],
    ['u*4 uf*6', 'jump'],
    ['b*30 f*3 n*3 f', 'dash'],
    ['db*30 df f*3 n*3 f', 'dash'],
    ['ud', 'stand'],
  ])('%s gives %s', (script, action) => {
    expect(new Bout({ gap: 3000 }).play(script).first.action).toBe(action);
  });
});
