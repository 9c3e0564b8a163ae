/** How the menus name things. */
import {
  type Bout,
  type Corner,
  type Outcome,
  type PictureStatus,
  TICKS_PER_SECOND,
} from '#game/client/index.ts';

export const MODE_NAMES: Readonly<Record<Bout['mode'], string>> = {
  arcade: 'Arcade',
  cpu: 'Versus CPU',
  friend: 'Versus a friend',
  practice: 'Practice',
  trial: 'Time trial',
  tutorial: 'Tutorial',
  online: 'Online',
};

export function verdictOf(corners: readonly [Corner, Corner], outcome: Outcome): string {
  if (outcome === 'draw') return 'Draw';
  const mirror = corners[0].fighterName === corners[1].fighterName;
  const { name, player, fighterName } = corners[outcome];
  return `${name ?? (mirror ? player : fighterName)} wins`;
}

/** As 4:07.35. */
export function timeOf(ticks: number): string {
  const hundredths = Math.floor((ticks * 100) / TICKS_PER_SECOND);
  const seconds = ((hundredths % 6000) / 100).toFixed(2).padStart(5, '0');
  return `${Math.floor(hundredths / 6000)}:${seconds}`;
}

/** As +0.35 or −1.20. */
export function gapOf(ticks: number): string {
  return `${ticks < 0 ? '−' : '+'}${(Math.abs(ticks) / TICKS_PER_SECOND).toFixed(2)}`;
}

/** Empty once there is nothing to wait for. */
export function progressOf(picture: PictureStatus): string {
  if (picture.name === 'ready') return '';
  if (picture.name === 'failed') return 'The room didn’t load';
  if (picture.step === 'files') return `Loading ${Math.floor(picture.fraction * 100)}%`;
  return picture.step === 'code' ? 'Loading…' : 'Drawing the room…';
}
