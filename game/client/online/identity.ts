/** Who a visitor without an account is. */
import type { Profile } from '#contracts/lobby.ts';
import { tidyName } from '#contracts/names.ts';
import type { Preferences } from '../preferences.ts';

const KEY = 'splat-fighter.visitor';

let token: string | undefined;

/** This tab's secret. It outlasts a reload, where the browser allows storage. */
export function visitorToken(): string {
  token ??= keptOrNew();
  return token;
}

function keptOrNew(): string {
  // Unlike `randomUUID`, this is there on a plain-HTTP page too.
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = [...bytes].map((byte) => byte.toString(16).padStart(2, '0')).join('');
  try {
    const kept = sessionStorage.getItem(KEY);
    if (kept && /^[0-9a-f]{32}$/.test(kept)) return kept;
    sessionStorage.setItem(KEY, fresh);
  } catch {
    // Then a reload makes a new visitor.
  }
  return fresh;
}

export function profileOf(preferences: Preferences): Profile {
  const { name, fighters, skins, side, hidesAddress } = preferences;
  const number = 100 + (Number.parseInt(visitorToken().slice(0, 4), 16) % 900);
  return {
    name: tidyName(name) || `Guest ${number}`,
    fighter: fighters[0],
    skinId: skins[0] || null,
    side,
    hidesAddress,
  };
}
