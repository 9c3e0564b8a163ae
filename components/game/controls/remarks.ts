import { type ControlsState, devicesOf, labelOf, type Scheme } from '#game/client/index.ts';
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
