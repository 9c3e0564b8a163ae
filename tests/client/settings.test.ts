import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FIRST_SETTINGS, settings } from '#contracts/preferences.ts';
import { verdictOn } from '#game/client/benchmark/verdict.ts';
import { FrameCap } from '#game/client/frame-cap.ts';
import { firstState } from '#game/client/screens.ts';
import { readSettings, textOf, writeSettings } from '#game/client/settings-file.ts';
import { viewSettingsOf } from '#game/client/view-settings.ts';
import { DEFAULT_BINDINGS, layoutOf, rebind } from '#game/input/bindings.ts';
import { SOLO_KEYS } from '#game/input/keyboard.ts';

const SAVED = readFileSync(new URL('saved/settings-v1.yaml', import.meta.url), 'utf8');
const CHOSEN = {
  ...FIRST_SETTINGS,
  shadows: 'off',
  frameCap: 30,
  musicVolume: 40,
  reducedMotion: true,
};
const REBOUND = rebind(DEFAULT_BINDINGS, { scheme: SOLO_KEYS, action: 'one' }, 'KeyZ');

const read = (text, current = DEFAULT_BINDINGS) => {
  const { bindings, ...rest } = readSettings(text, current);
  return { ...rest, jab: bindings && layoutOf(bindings, SOLO_KEYS).one[0] };
};
const WHOLE = { settings: CHOSEN, jab: 'KeyZ', dropped: [] };

describe('a settings file', () => {
  test('of version 1 is read, and what is written comes back', () => {
    expect(read(SAVED)).toEqual(WHOLE);
    expect(read(writeSettings(CHOSEN, REBOUND))).toEqual(WHOLE);
  });

  test.each([
    ['with a mark and CRLF', Buffer.from(`\uFEFF${SAVED.replaceAll('\n', '\r\n')}`)],
    ['in UTF-16', Buffer.from(`\uFEFF${SAVED}`, 'utf16le')],
    ['without a version', Buffer.from(SAVED.replace('version: 1\n', ''))],
  ])('%s is read whole', (_, bytes) => {
    expect(read(textOf(bytes))).toEqual(WHOLE);
  });

  test.each([
    ['frameCap: 30', 'frameCap: fast', '“frameCap” should be 10 to 360'],
    ['frameCap: 30', 'frameCap: [30', 'The entry on line 7'],
    ['frameCap: 30', 'frameCap: "30', 'The entry on line 7'],
    ['frameCap: 30', 'maxFps: 30', '“maxFps” is not a setting'],
  ])('with %j turned into %j loses only that, and says so', (right, wrong, why) => {
    const { frameCap, ...others } = CHOSEN;
    expect(read(SAVED.replace(right, wrong))).toEqual({
      settings: others,
      jab: 'KeyZ',
      dropped: [expect.stringContaining(why)],
    });
  });

  test('with one key bound twice leaves those controls as they are', () => {
    const current = rebind(DEFAULT_BINDINGS, { scheme: SOLO_KEYS, action: 'one' }, 'KeyX');
    expect(read(SAVED.replace('KeyZ', 'KeyW'), current)).toEqual({
      ...WHOLE,
      jab: 'KeyX',
      dropped: [expect.stringContaining('“solo”')],
    });
  });

  test('however damaged gives only valid settings', () => {
    fc.assert(
      fc.property(
        fc.nat(SAVED.length),
        fc.nat(60),
        fc.string({ unit: 'binary-ascii' }),
        (at, cut, noise) => {
          const kept = read(SAVED.slice(0, at) + noise + SAVED.slice(at + cut)).settings;
          expect(settings.strict().safeParse({ ...FIRST_SETTINGS, ...kept }).error).toBeUndefined();
        },
      ),
    );
  });
});

test.each([
  [null, false, true],
  [null, true, false],
  [false, true, true],
  [true, false, false],
])(
  'reduced motion %j, on a computer that says %j, has shake and cutscenes %j',
  (reducedMotion, prefersStillness, moves) => {
    const state = firstState({});
    const shown = viewSettingsOf({
      ...state,
      prefersStillness,
      preferences: { ...state.preferences, reducedMotion },
    });
    expect([shown.shake, shown.cutscenes]).toEqual([moves, moves]);
  },
);

test.each([
  [60, 30, 30],
  [144, 60, 60],
  [60, 60, 60],
  [144, null, 144],
])('a display of %i Hz under a cap of %j draws %i frames a second', (hertz, perSecond, drawn) => {
  const cap = Object.assign(new FrameCap(), { perSecond });
  const times = Array.from(
    { length: 10 * hertz },
    (_, frame) => (1000 * frame) / hertz + (frame % 3) * 0.5,
  );
  expect(times.filter((time) => cap.allows(time)).length / 10).toBeCloseTo(drawn, 0);
});

test.each([
  [[20, 20, 50], true],
  [[21, 21, 21], false],
  [[17, 17, 51], false],
])('among two hundred frames, %j pass the gate: %j', (slowest, passes) => {
  expect(verdictOn([...slowest, ...Array(197).fill(16.7)])).toMatchObject({ p50Ms: 16.7, passes });
});
