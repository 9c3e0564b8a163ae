/** Who a visitor without an account is. */

import type { Profile } from '#contracts/lobby.ts';
import { tidyName } from '#contracts/names.ts';
import type { Preferences } from '../preferences.ts';
import type { GameState } from '../screens.ts';

const secrets = new Map<string, string>();

/** This tab's secret. It outlasts a reload, where the browser allows storage. */
export const visitorToken = (): string => secretIn('sessionStorage', 'splat-fighter.visitor');

/** This browser's, by which the leaderboards know it. */
export const playerSecret = (): string => secretIn('localStorage', 'splat-fighter.player');

function secretIn(storage: 'sessionStorage' | 'localStorage', key: string): string {
  const secret = secrets.get(key) ?? keptOrNew(storage, key);
  secrets.set(key, secret);
  return secret;
}

function keptOrNew(storage: 'sessionStorage' | 'localStorage', key: string): string {
  // Unlike `randomUUID`, this is there on a plain-HTTP page too.
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = [...bytes].map((byte) => byte.toString(16).padStart(2, '0')).join('');
  try {
    const kept = globalThis[storage].getItem(key);
    if (kept && /^[0-9a-f]{32}$/.test(kept)) return kept;
    globalThis[storage].setItem(key, fresh);
  } catch {
    // Then a reload makes a new visitor.
  }
  return fresh;
}

function nameOr(name: string, secret: string): string {
  return tidyName(name) || `Guest ${100 + (Number.parseInt(secret.slice(0, 4), 16) % 900)}`;
}

export const rankedNameOf = ({ name }: Preferences): string => nameOr(name, playerSecret());

export function profileOf({ preferences, accountName }: GameState): Profile {
  const { name, fighters, skins, side, hidesAddress } = preferences;
  return {
    name: nameOr(name || accountName, visitorToken()),
    fighter: fighters[0],
    skinId: skins[0] || null,
    side,
    hidesAddress,
  };
}
