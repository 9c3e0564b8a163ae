/** The controls that a player has changed, as the browser keeps them. */
import { z } from 'zod';

export const BINDINGS_VERSION = 1;

/** What a key or a button can be bound to, in the order in which they are asked for. */
export const ACTIONS = [
  'up',
  'down',
  'left',
  'right',
  'one',
  'two',
  'three',
  'four',
  'oneTwo',
  'threeFour',
  'oneThree',
  'twoFour',
  'reset',
  'pause',
] as const;

/** A key's `code`, or a part of a gamepad: `button3`, `axis1-`, `hatUp`. */
const source = z.string().regex(/^[A-Za-z][A-Za-z0-9]{0,30}[+-]?$/);

/** For each action its main source, and then any spares. */
export const layout = z.partialRecord(z.enum(ACTIONS), z.array(source).min(1).max(8));

export const savedBindings = z.object({
  version: z.literal(BINDINGS_VERSION),
  /**
   * By scheme: `solo`, `first` and `second` for the keyboard; for a gamepad, `standard:` or `raw:`
   * and then its `id`. One that is damaged reads as null, and the others still hold.
   */
  layouts: z.record(z.string(), layout.nullable().catch(null)),
});

export type Action = (typeof ACTIONS)[number];
export type SavedBindings = z.infer<typeof savedBindings>;
