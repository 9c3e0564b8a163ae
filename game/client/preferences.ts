/** Choices and options outlast the page, where the browser allows storage. */
import {
  PREFERENCES_VERSION,
  preferences,
  type StoredPreferences,
} from '#contracts/preferences.ts';
import { ROSTER } from '#game/content/roster.ts';
import { CPU_LEVELS, type CpuLevel } from '#game/cpu/levels.ts';

const KEY = 'splat-fighter.preferences';

/** With a level and fighters that exist. */
export type Preferences = Readonly<StoredPreferences & { level: CpuLevel }>;

export const FIRST_PREFERENCES = resolved(preferences.parse({ version: PREFERENCES_VERSION }));

/** Never fails: what is missing, damaged or of another version gives the defaults. */
export function loadPreferences(): Preferences {
  try {
    return resolved(preferences.parse(JSON.parse(localStorage.getItem(KEY) ?? '')));
  } catch {
    return FIRST_PREFERENCES;
  }
}

export function savePreferences(chosen: Preferences): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(chosen));
  } catch {
    // They still hold for this page.
  }
}

function resolved(stored: StoredPreferences): Preferences {
  const fighter = (side: 0 | 1): string =>
    (ROSTER.find(({ id }) => id === stored.fighters[side]) ?? ROSTER[side]).id;
  return {
    ...stored,
    fighters: [fighter(0), fighter(1)],
    level: CPU_LEVELS.find((level) => level === stored.level) ?? CPU_LEVELS[0],
  };
}
