import { expect, test } from 'vitest';
import { type Hud, nextHud } from '#game/client/hud.ts';
import { snapshotOf } from '#game/sim/observe.ts';
import { Bout, kitsWith, THROW } from '../fight/support/bout.ts';
import { backToWall } from '../fight/support/stages.ts';

/** Every different HUD that is shown while the scripts play, as in `Bout.play`, and for `ticks` in all. */
function watch(bout: Bout, scripts: [string, string?], ticks: number): Hud[] {
  const [first, second] = scripts.map((script = 'n') =>
    script
      .split(' ')
      .flatMap((step) => Array(Number(step.split('*')[1] ?? 1)).fill(step.split('*')[0])),
  );
  const shown: Hud[] = [];
  for (let tick = 0; tick < ticks; tick++) {
    bout.play(first[tick] ?? 'n', second?.[tick] ?? 'n');
    const hud = nextHud(shown.at(-1) ?? null, snapshotOf(bout.state, bout.recording.config));
    if (hud !== shown.at(-1)) shown.push(hud);
  }
  return shown;
}

const distinct = (values) =>
  [...new Set(values.map((it) => JSON.stringify(it)))].map((it) => JSON.parse(it));

test('the trail waits for the end of a combo, and the counter lingers after it', () => {
  const bout = new Bout({ roundSeconds: null }).play('n*30');
  const shown = watch(bout, ['1 n n 2'], 150);
  const [jab, cross] = bout.impactsOn(1).map(({ damage }) => damage);
  const full = shown[0].gauges[1].maxHealth;
  const both = jab + cross;
  expect(
    shown.map(({ gauges }) => [full - gauges[1].health, full - gauges[1].trail, gauges[0].combo]),
  ).toEqual([
    [0, 0, null],
    [jab, 0, null],
    [both, 0, { hits: 2, damage: both }],
    [both, both, { hits: 2, damage: both }],
    [both, both, null],
  ]);
});

test('the calls of a perfect round and of the next', () => {
  const shown = watch(new Bout({ kits: kitsWith({ damage: 100 }) }).play('n*30'), ['2'], 500);
  expect(distinct(shown.map(({ callout }) => callout))).toEqual([
    null,
    { kind: 'knockout' },
    { kind: 'win', side: 0, perfect: true },
    { kind: 'round', round: 2, final: false },
    { kind: 'fight' },
  ]);
});

test.each([
  ['counterHit', 0, {}, ['1', '2']],
  ['punish', 1, { onBlock: -20 }, ['2 n*33 n', 'b*30 n*2 1']],
  ['armour', 0, { armour: [1, 14] }, ['2', '1']],
  ['parry', 1, { level: 'low' }, ['2', 'n*11 df*6']],
  ['throwBreak', 1, THROW, ['2', 'n*22 1']],
  ['wallSplat', 0, { onHit: 'knockback' }, ['2']],
])('%s is announced on side %i, for a while', (kind, side, changes, scripts) => {
  const bout = new Bout({ kits: kitsWith(changes), play: backToWall(300) });
  const notices = watch(bout, scripts, 200).map(({ gauges }) =>
    gauges.map((gauge) => gauge.notices.some((notice) => notice.kind === kind)),
  );
  expect(distinct(notices)).toEqual([
    [false, false],
    [side === 0, side === 1],
  ]);
  expect(notices.at(-1)).toEqual([false, false]);
});

test('a notice outlasts the next hit', () => {
  const shown = watch(new Bout().play('n', '3'), ['1 n n 2'], 150).map(({ gauges }) => gauges[0]);
  expect(shown.find(({ combo }) => combo).notices).toMatchObject([{ kind: 'counterHit' }]);
});

test('rage shows from a quarter of health until the knockout', () => {
  const shown = watch(new Bout({ kits: kitsWith({ damage: 40 }) }), ['2 n*70 2 n*70 2'], 200);
  expect(distinct(shown.map(({ gauges: [, { health, rage }] }) => [health, rage]))).toEqual([
    [100, false],
    [60, false],
    [20, true],
    [0, false],
  ]);
});

test("forward is the screen's, whichever way round the fighters stand", () => {
  const bout = new Bout();
  const snapshot = snapshotOf(bout.state, bout.recording.config);
  const crossed = { ...snapshot, fighters: snapshot.fighters.toReversed() };
  const facesLeft = (it) => nextHud(null, it).gauges.map((gauge) => gauge.facesLeft);
  expect([snapshot, crossed].map(facesLeft)).toEqual([
    [false, true],
    [true, false],
  ]);
});
