/** Custom fighters in the menus. Beside each id of the roster stands the skin that it wears. */
import { fighterFileUrl, type Skin, skin as skinSchema } from '#contracts/fighter.ts';
import { ROSTER } from '#game/content/roster.ts';
import type { Side } from '#game/sim/snapshot.ts';
import type { Preferences } from './preferences.ts';

/** Ids from the roster, left side first. */
export type Fighters = readonly [string, string];
export type Skins = readonly [Skin | null, Skin | null];

export interface Lineup {
  readonly fighters: Fighters;
  readonly skins?: Skins;
}

const PATIENCE_MS = 10_000;

export const NO_SKINS: Skins = [null, null];

export function replaced<Item>(pair: readonly [Item, Item], side: Side, item: Item): [Item, Item] {
  return side === 0 ? [item, pair[1]] : [pair[0], item];
}

/** What was picked: a skin's id, or else the roster's. */
export function pickAt({ fighters, skins }: Lineup, side: Side): string {
  return skins?.[side]?.id ?? fighters[side];
}

export function withPick(lineup: Lineup, side: Side, id: string, offered: readonly Skin[]) {
  const skin = offered.find((it) => it.id === id) ?? null;
  return {
    fighters: replaced(lineup.fighters, side, skin?.base ?? id),
    skins: replaced(lineup.skins ?? NO_SKINS, side, skin),
  };
}

export function allPicks(offered: readonly Skin[]): string[] {
  return [...ROSTER, ...offered].map(({ id }) => id);
}

/** The last choice. A skin that has gone leaves its base, and one with a new base brings that. */
export function lineupOf(preferences: Preferences, offered: readonly Skin[]): Required<Lineup> {
  const skinAt = (side: Side) => offered.find(({ id }) => id === preferences.skins[side]) ?? null;
  const skins = [skinAt(0), skinAt(1)] as const;
  const baseAt = (side: Side): string => skins[side]?.base ?? preferences.fighters[side];
  return { fighters: [baseAt(0), baseAt(1)], skins };
}

export function asPreferences({
  fighters,
  skins,
}: Lineup): Pick<Preferences, 'fighters' | 'skins'> {
  return { fighters: [...fighters], skins: [skins?.[0]?.id ?? '', skins?.[1]?.id ?? ''] };
}

/** One that came by a link is in no list, and is asked for by its id. Null if it cannot be had. */
export async function fetchSkin(id: string, lifetime: AbortSignal): Promise<Skin | null> {
  const signal = AbortSignal.any([lifetime, AbortSignal.timeout(PATIENCE_MS)]);
  try {
    const response = await fetch(fighterFileUrl({ id }, 'skin.json'), { signal });
    return skinSchema.parse(await response.json());
  } catch {
    return null;
  }
}
