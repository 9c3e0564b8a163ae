/** From a bout to what its replay says of it. */
import type { Billing } from '#contracts/replay-file.ts';
import { type Bout, cornersOf } from '../bout.ts';

export function billingOf(bout: Bout): Billing {
  const { id, name, url, builtIn } = bout.arena;
  const [left, right] = cornersOf(bout).map((corner) => corner.name ?? corner.player);
  const [first = '', second = ''] = bout.remote?.isMirrored ? [right, left] : [left, right];
  // What was lent to a lobby has an address that ends with the lobby.
  const revision = Number(/^\/api\/arenas\/\w+\/(\d+)\/$/.exec(url)?.[1] ?? 0);
  const skinAt = (side: 0 | 1): string | null =>
    bout.skins?.[side]?.url ? null : (bout.skins?.[side]?.id ?? null);
  return {
    playedAt: Date.now(),
    players: [first, second],
    skins: [skinAt(0), skinAt(1)],
    arena: builtIn || revision ? { id, name, revision: revision || null } : null,
  };
}
