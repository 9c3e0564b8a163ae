/** What the controls panel has to say. */
import {
  type ControlsState,
  devicesOf,
  hintLabel,
  labelOf,
  type NamedDevice,
  type Scheme,
} from '#game/client/index.ts';
import { ACTION_NAMES } from './action-names.ts';

/** What the last press-to-bind did besides what was asked of it, if anything. */
export function remarkOn(state: ControlsState, scheme: Scheme): string | null {
  const { remark } = state;
  if (!remark) return null;
  const label = labelOf(state, scheme, remark.source);
  if (remark.kind === 'reserved') {
    return `${label || 'That key'} is kept for the menus or the browser. Try another.`;
  }
  const [name] = ACTION_NAMES[remark.job.action];
  const other = devicesOf(state).find((device) => device.scheme === remark.job.scheme);
  const whose = other && remark.job.scheme.id !== scheme.id ? ` on ${other.name}` : '';
  return `That was in use, so the two swapped: ${name}${whose} is now ${label}.`;
}

export function aboutDevice(state: ControlsState, { scheme }: NamedDevice): string {
  if (scheme.kind === 'raw') return 'Not a pad that the browser knows, so check its layout.';
  if (scheme.kind === 'standard') return 'Changes hold for every pad of this model.';
  const isSolo = scheme === devicesOf(state)[0].scheme;
  return isSolo
    ? 'For one player: the CPU, arcade and practice.'
    : 'For two players at one keyboard.';
}

export function newsOf(state: ControlsState, { scheme }: NamedDevice): string | null {
  if (!state.saved) return 'This browser blocks storage, so changes last until the page is closed.';
  return remarkOn(state, scheme);
}

export function adviceOn(state: ControlsState, { scheme }: NamedDevice): string {
  const pause = scheme.kind === 'raw' ? '' : `${hintLabel(state, scheme, 'pause')} always pauses. `;
  if (scheme.kind !== 'keys') return `${pause}“Played by” counts only when two play.`;
  const invitation = state.pads.length === 0 ? 'Have a gamepad? Press one of its buttons.' : '';
  return pause + invitation;
}
