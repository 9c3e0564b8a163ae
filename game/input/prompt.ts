/** Press-to-bind: asking for one action or for all in a row, and then letting them be tried. */
import type { Action } from '#contracts/bindings.ts';
import { type Bindings, isReserved, type Job, jobOf, mainSource, rebind } from './bindings.ts';
import type { Press } from './devices.ts';
import { START } from './gamepad.ts';
import type { Scheme, Source } from './layout.ts';

/** What is being bound: a scheme of the keyboard, or that of the pad with this index. */
export interface Device {
  readonly scheme: Scheme;
  readonly padIndex: number | null;
}

export interface Prompt extends Device {
  /** Those from `step` on are still to be asked for. With none left, presses are only shown. */
  readonly actions: readonly Action[];
  readonly step: number;
  /** What has been pressed for the earlier ones. */
  readonly used: readonly Source[];
}

export type Remark =
  | { readonly kind: 'reserved'; readonly source: Source }
  | { readonly kind: 'swapped'; readonly job: Job; readonly source: Source };

export interface Answer {
  readonly bindings: Bindings;
  /** Null when it is over. */
  readonly prompt: Prompt | null;
  readonly remark: Remark | null;
}

export function answer(prompt: Prompt, bindings: Bindings, press: Press): Answer {
  const { scheme, actions, step, used } = prompt;
  const { source } = press;
  const unchanged = { bindings, prompt, remark: null };
  const isOwn = (press.pad?.index ?? null) === prompt.padIndex;
  const escapes =
    source === 'Escape' || (press.pad?.scheme.kind === 'standard' && source === START);
  if (escapes || (!isOwn && press.command === 'back')) return { ...unchanged, prompt: null };
  if (!isOwn) return unchanged;

  const action = actions[step];
  if (!action) {
    const isDone = press.command === 'start' || source === 'Enter';
    return isDone ? { ...unchanged, prompt: null } : unchanged;
  }
  if (isReserved(scheme, source)) return { ...unchanged, remark: { kind: 'reserved', source } };

  const next = actions.length > 1 ? { ...prompt, step: step + 1, used: [...used, source] } : null;
  // Pressing something a second time skips a step, which a stick with few buttons needs.
  if (used.includes(source)) return { ...unchanged, prompt: next };

  const loser = jobOf(bindings, scheme, source);
  const bound = rebind(bindings, { scheme, action }, source);
  const inherited = loser && mainSource(bound, loser);
  const swapped = inherited && inherited !== source && inherited !== mainSource(bindings, loser);
  // What an action gets for the moment is no news when it is about to be asked for.
  const isToCome = loser?.scheme === scheme && actions.slice(step).includes(loser.action);
  return {
    bindings: bound,
    prompt: next,
    remark: swapped && !isToCome ? { kind: 'swapped', job: loser, source: inherited } : null,
  };
}
