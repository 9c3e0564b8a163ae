import { expect, test } from 'vitest';
import { type Hud, nextHud } from '#game/client/hud.ts';
import { snapshotOf } from '#game/sim/observe.ts';
import { Bout, kitsWith } from './support/bout.ts';

/** Every different HUD that is shown while `script` plays and for `ticks` after. */
function watch(bout: Bout, script: string[], ticks: number): Hud[] {
  const shown: Hud[] = [];
  for (let tick = 0; tick < ticks; tick++) {
    const snapshot = snapshotOf(bout.play(script[tick] ?? 'n').state, bout.recording.config);
    const hud = nextHud(shown.at(-1) ?? null, snapshot);
    if (hud !== shown.at(-1)) shown.push(hud);
  }
  return shown;
}

test('the trail waits for the end of a combo, and the counter lingers after it', () => {
  const shown = watch(new Bout({ roundSeconds: null }), ['1', 'n', 'n', '2'], 150);
  const [jab, cross] = new Bout().recording.config.kits[0].moves
    .filter((_, index) => index === 0 || index === 3)
    .map(({ damage }) => damage);
  const full = shown[0].gauges[1].maxHealth;
  const both = jab + cross;
  expect(
    shown
      .slice(2)
      .map(({ gauges }) => [full - gauges[1].health, full - gauges[1].trail, gauges[0].combo]),
  ).toEqual([
    [jab, 0, null],
    [both, 0, { hits: 2, damage: both }],
    [both, both, { hits: 2, damage: both }],
    [both, both, null],
  ]);
});

test('the calls of a perfect round and of the next', () => {
  const shown = watch(new Bout({ kits: kitsWith({ damage: 100 }) }).play('n*30'), ['2'], 430);
  const calls = [...new Set(shown.map(({ callout }) => JSON.stringify(callout)))];
  expect(calls.map((call) => JSON.parse(call))).toEqual([
    null,
    { kind: 'knockout' },
    { kind: 'win', side: 0, perfect: true },
    { kind: 'round', round: 2, final: false },
    { kind: 'fight' },
  ]);
});

test('a counter hit stays announced through the string that follows it', () => {
  const bout = new Bout().play('n', '3');
  const shown = watch(bout, ['1', 'n', 'n', '2'], 150).map(({ gauges }) => gauges[0]);
  expect(shown.find(({ combo }) => combo)?.counterHit).toBe(true);
  expect(shown.at(-1)?.counterHit).toBe(false);
});
