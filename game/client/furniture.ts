/** What the screens say of the furniture: what can be done with it, and what it cost. */
import type { ArenaManifest } from '#contracts/arena.ts';
import { priceOf } from '#game/content/props.ts';
import type { FighterSnapshot, Snapshot } from '#game/sim/snapshot.ts';

/** In the order of a snapshot's props. */
export type Inventory = readonly {
  readonly id: string;
  readonly name: string;
  readonly price: number;
}[];

export interface PropOffer {
  readonly action: 'lift' | 'throw';
  readonly name: string;
}

export interface Bill {
  /** In the order in which they broke. */
  readonly items: Inventory;
  readonly total: number;
  /** How many the room has. */
  readonly props: number;
}

export function inventoryOf({ play, look }: ArenaManifest): Inventory {
  return (play.props ?? []).map((prop) => ({
    id: prop.id,
    name: look.props?.find(({ id }) => id === prop.id)?.name ?? 'Something',
    price: priceOf(prop),
  }));
}

export function offerTo(
  { holding, reachable, pose }: FighterSnapshot,
  inventory: Inventory,
): PropOffer | null {
  const [held, near] = [inventory[holding], inventory[reachable]];
  if (held) return pose === 'hurl' ? null : { action: 'throw', name: held.name };
  return near ? { action: 'lift', name: near.name } : null;
}

/** Null in a room without props. */
export function billOf({ props }: Snapshot, inventory: Inventory): Bill | null {
  if (inventory.length === 0) return null;
  const items = props
    .flatMap(({ status, since }, index) => {
      const item = inventory[index];
      return item && status === 'broken' ? { since, item } : [];
    })
    .sort((one, other) => one.since - other.since)
    .map(({ item }) => item);
  return {
    items,
    total: items.reduce((sum, { price }) => sum + price, 0),
    props: inventory.length,
  };
}
