import { describe, expect, test } from 'vitest';
import { loadCharacter } from '#game/content/character.ts';
import { HIT_STOP } from '#game/sim/impacts.ts';
import { snapshotOf } from '#game/sim/observe.ts';
import { SLOWDOWN } from '#game/sim/tempo.ts';
import { Bout, fighterFile, JAB } from './support/bout.ts';

/** Both have 100 health. Button 2 takes `damage`, 3 takes 30, and 3+4 is a rage move. */
function bout(damage: number) {
  const moves = [
    JAB,
    { ...JAB, name: 'Heavy', input: '2', damage },
    { ...JAB, name: 'Finisher', input: '3', damage: 30, startup: 15, advance: 90 },
    { ...JAB, name: 'Rage', input: '3+4', damage: 20, rage: true },
  ];
  const { kit } = loadCharacter(fighterFile(moves));
  return new Bout({ kits: [kit, kit] });
}

const seen = ({ state, recording }: Bout) => snapshotOf(state, recording.config);

describe('rage', () => {
  test.each([
    [74, false, 10],
    [75, true, 11],
  ])('after losing %i of 100 health is %s, and a jab of 10 takes %i', (lost, rage, damage) => {
    const played = bout(lost).play('2 n*60').play('n*20', '1 n');
    expect(seen(played).fighters[1].rage).toBe(rage);
    expect(played.impactsOn(0)).toMatchObject([{ damage }]);
  });

  test('allows one rage move, which spends it', () => {
    const played = bout(75).play('n*60', '3+4 n').play('2 n*60');
    played.play('n', '3+4');
    expect([played.state.hitStop, played.second.rage]).toEqual([HIT_STOP.rageMove, 'spent']);
    played.play('n*90').play('1 n*60').play('n*5', '3+4 n');
    expect(played.movesBy(1)).toEqual([2, 3, 2]);
  });

  test('is gone in the next round', () => {
    const played = bout(75).play('n*60', '2 n').play('2 n*60 3');
    played.until(({ round }) => round === 2);
    expect([played.first.rage, played.second.rage]).toEqual(['waiting', 'waiting']);
  });
});

describe('slow motion', () => {
  const bothLow = () => bout(75).play('2 n*60').play('n*60', '2 n');

  function slowTicks(played: Bout, first: string, second: string): number {
    played.play(first, second);
    let ticks = 0;
    played.until(({ phase, slowTicksLeft }) => {
      if (slowTicksLeft > 0 && phase === 'fight') ticks++;
      return phase !== 'fight' || played.first.action === 'stand';
    });
    return ticks;
  }

  test('comes when two nearly beaten fighters race for the knockout, and not otherwise', () => {
    expect(slowTicks(bothLow(), '3 n', 'n 3')).toBeGreaterThan(7 * SLOWDOWN);
    expect(slowTicks(bothLow(), '3 n', 'b')).toBe(0);
    expect(slowTicks(bothLow(), '1 n', '1 n')).toBe(0);
    expect(slowTicks(bout(75).play('2 n*60'), '3 n', 'n 3')).toBe(0);
  });

  test('changes no outcome, and its pictures glide between frames', () => {
    const played = bothLow().play('3 n', 'n 3');
    played.until(({ slowTicksLeft }) => slowTicksLeft > 0);
    const { frame } = played.first;
    const phases = Array.from(
      { length: 3 * SLOWDOWN },
      () => seen(played.play('n')).fighters[0].phase,
    );
    expect(played.first.frame).toBe(frame + 3);
    expect(new Set(phases).size).toBe(phases.length);
    expect(phases).toEqual(phases.toSorted((one, other) => one - other));
    expect(played.until(({ phase }) => phase !== 'fight').state.winner).toBe(0);
  });

  test.each([
    ['a close', bothLow, true],
    ['a one-sided', () => bout(75).play('2 n*60'), false],
  ])('after %s knockout is %s', (_, start, expected) => {
    const played = start().play('3');
    played.until(({ phase }) => phase === 'knockout');
    expect(seen(played).slowMotion !== null).toBe(expected);
    expect(seen(played.until(({ phase }) => phase === 'roundOver')).slowMotion).toBeNull();
  });
});
