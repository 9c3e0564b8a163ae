/** The fighter select: a cursor for each side, and who may move which. */

import type { Skin } from '#contracts/fighter.ts';
import type { Mode } from '#contracts/preferences.ts';
import type { Side } from '#game/sim/snapshot.ts';
import {
  allPicks,
  type Fighters,
  type Lineup,
  NO_SKINS,
  pickAt,
  replaced,
  withPick,
} from './skins.ts';

/** Its lineup is where the cursors are. */
export interface Selection extends Lineup {
  readonly mode: Mode;
  /** The custom fighters, which follow the roster. */
  readonly offered: readonly Skin[];
  readonly locked: readonly [boolean, boolean];
}

/** Whose keys or gamepad were used. Null for the mouse, Enter and Escape, which are anybody's. */
export type Hand = Side | null;

/** The arcade picks the opponents itself, and a trial has none. */
export const picksAlone = (mode: Mode): boolean => mode === 'arcade' || mode === 'trial';

export function newSelection(
  mode: Mode,
  fighters: Fighters,
  skins = NO_SKINS,
  offered: readonly Skin[] = [],
): Selection {
  return { mode, fighters, skins, offered, locked: [false, picksAlone(mode)] };
}

/** Two players each have their own. Otherwise it is the first that is free, if any. */
export function cursorOf({ mode, locked }: Selection, hand: Hand): Side | undefined {
  const reachable: readonly Side[] = mode === 'friend' && hand !== null ? [hand] : [0, 1];
  return reachable.find((side) => !locked[side]);
}

export function pointedAt(selection: Selection, hand: Hand, id: string): Selection {
  const side = cursorOf(selection, hand);
  if (side === undefined || pickAt(selection, side) === id) return selection;
  return { ...selection, ...withPick(selection, side, id, selection.offered) };
}

export function stepped(selection: Selection, hand: Hand, step: 1 | -1): Selection {
  const from = pickAt(selection, cursorOf(selection, hand) ?? 0);
  const picks = allPicks(selection.offered);
  return pointedAt(selection, hand, picks.at((picks.indexOf(from) + step) % picks.length) ?? from);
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
  if (picksAlone(mode) || !locked[side]) return null;
  if (mode === 'friend' && hand !== null && hand !== side) return selection;
  return { ...selection, locked: replaced(locked, side, false) };
}
