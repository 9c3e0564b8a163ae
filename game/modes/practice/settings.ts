/** All that a player can choose in practice. */
import type { CpuLevel } from '#game/cpu/levels.ts';

export const SLOTS = [0, 1, 2, 3] as const;
export const WAKE_UPS = [
  'stand',
  'backRoll',
  'techRoll',
  'lowKick',
  'midKick',
  'stayDown',
] as const;

export type Slot = (typeof SLOTS)[number];
export type WakeUp = (typeof WAKE_UPS)[number];
export type HowOften = 'never' | 'always' | 'random';
export type Place = 'leftWall' | 'middle' | 'rightWall';

export interface PracticeSettings {
  readonly action: 'stand' | 'crouch' | 'playback' | 'cpu';
  readonly level: CpuLevel;
  /** The CPU guards, breaks throws and gets up as it sees fit. */
  readonly guard: HowOften | 'afterHit';
  readonly throwBreak: HowOften;
  readonly wakeUp: WakeUp | 'random';
  /** Whether a hit on a dummy that is doing nothing counts as a counter hit. */
  readonly counterHit: HowOften;
  readonly rage: 'nobody' | 'player' | 'dummy' | 'both';
  /** The one that is recorded into, and played unless `shuffle` picks among all. */
  readonly slot: Slot;
  readonly shuffle: boolean;
  readonly place: Place;
  /** Whether the player starts on the right. */
  readonly swapped: boolean;
}

export const FIRST_SETTINGS: PracticeSettings = {
  action: 'stand',
  level: 'contender',
  guard: 'never',
  throwBreak: 'never',
  wakeUp: 'stand',
  counterHit: 'never',
  rage: 'nobody',
  slot: 0,
  shuffle: false,
  place: 'middle',
  swapped: false,
};
