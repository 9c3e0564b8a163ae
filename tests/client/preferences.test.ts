import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { FIRST_SETTINGS } from '#contracts/preferences.ts';
import { FIRST_PREFERENCES, loadPreferences, savePreferences } from '#game/client/preferences.ts';

const SAVED = readFileSync(new URL('saved/preferences-v1.json', import.meta.url), 'utf8');
/** What the example leaves out has its default. */
const LEFT_OUT = { skins: ['', ''], offersTutorial: true, stepsLearnt: [] };
const READ = { ...FIRST_SETTINGS, ...JSON.parse(SAVED), ...LEFT_OUT };

/** Node has no browser's storage. The browser tests use the real one. */
function storageWith(text: string | null) {
  vi.stubGlobal('localStorage', {
    getItem: () => text,
    setItem: (_, next) => {
      text = next;
    },
  });
}

afterEach(() => vi.unstubAllGlobals());

test('what version 1 saved is read, and what is saved comes back', () => {
  storageWith(SAVED);
  expect(loadPreferences()).toEqual(READ);
  savePreferences({ ...FIRST_PREFERENCES, level: 'champion' });
  expect(loadPreferences()).toEqual({ ...FIRST_PREFERENCES, level: 'champion' });
});

test.each([
  ['mode', 'online'],
  ['fighters', ['retired', 'gone']],
  ['fighters', 'boxer'],
  ['skins', 'me'],
  ['level', 'godlike'],
  ['roundsToWin', 0],
  ['roundSeconds', '60'],
  ['sound', undefined],
  ['shake', 1],
  ['splatBudget', 5],
  ['records', { boxer: -1 }],
  ['inputDelay', 40],
  ['side', 'left'],
])('a bad %s (%j) costs only itself', (field, value) => {
  storageWith(JSON.stringify({ ...JSON.parse(SAVED), [field]: value }));
  expect(loadPreferences()).toEqual({ ...READ, [field]: FIRST_PREFERENCES[field] });
});

test.each([null, '', 'null', '[]', SAVED.slice(0, 40), SAVED.replace(':1,', ':2,')])(
  '%j gives the defaults',
  (text) => {
    storageWith(text);
    expect(loadPreferences()).toEqual(FIRST_PREFERENCES);
  },
);

test('storage that refuses is done without', () => {
  const refuse = () => {
    throw new DOMException('Denied', 'SecurityError');
  };
  vi.stubGlobal('localStorage', { getItem: refuse, setItem: refuse });
  savePreferences({ ...FIRST_PREFERENCES, shake: false });
  expect(loadPreferences()).toEqual(FIRST_PREFERENCES);
});
