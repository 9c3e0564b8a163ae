/** The fighter select: a cursor for each side, and who may move which. */
import type { Mode } from '#contracts/preferences.ts';
import { ROSTER } from '#game/content/roster.ts';
import type { Side } from '#game/sim/snapshot.ts';
import type { Fighters } from './bout.ts';

export interface Selection {
  readonly mode: Mode;
  /** Where the cursors are. */
  readonly fighters: Fighters;
  readonly locked: readonly [boolean, boolean];
}

/** Whose keys or gamepad were used. Null for the mouse, Enter and Escape, which are anybody's. */
export type Hand = Side | null;

/** The arcade picks the opponents itself. */
export function newSelection(mode: Mode, fighters: Fighters): Selection {
  return { mode, fighters, locked: [false, mode === 'arcade'] };
}

/** Two players each have their own. Otherwise it is the first that is free, if any. */
export function cursorOf({ mode, locked }: Selection, hand: Hand): Side | undefined {
  const reachable: readonly Side[] = mode === 'friend' && hand !== null ? [hand] : [0, 1];
  return reachable.find((side) => !locked[side]);
}

export function pointedAt(selection: Selection, hand: Hand, id: string): Selection {
  const side = cursorOf(selection, hand);
  if (side === undefined || selection.fighters[side] === id) return selection;
  return { ...selection, fighters: replaced(selection.fighters, side, id) };
}

export function stepped(selection: Selection, hand: Hand, step: 1 | -1): Selection {
  const from = selection.fighters[cursorOf(selection, hand) ?? 0];
  const next = ROSTER.at((ROSTER.findIndex(({ id }) => id === from) + step) % ROSTER.length);
  return pointedAt(selection, hand, next?.id ?? from);
}

export function lockedIn(selection: Selection, hand: Hand): Selection {
  const side = cursorOf(selection, hand);
  if (side === undefined) return selection;
  return { ...selection, locked: replaced(selection.locked, side, true) };
}

/** Takes back a choice. Null when nobody has made one, which leaves the screen. */
export function undone(selection: Selection, hand: Hand): Selection | null {
  const { mode, locked } = selection;
  const side = locked.indexOf(true) === 1 ? 1 : 0;
  if (mode === 'arcade' || !locked[side]) return null;
  if (mode === 'friend' && hand !== null && hand !== side) return selection;
  return { ...selection, locked: replaced(locked, side, false) };
}

function replaced<Item>(pair: readonly [Item, Item], side: Side, item: Item): [Item, Item] {
  return side === 0 ? [item, pair[1]] : [pair[0], item];
}
