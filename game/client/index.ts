/** What components may use of the game. */
export { CPU_LEVELS, type CpuLevel } from '#game/cpu/levels.ts';
export type { MenuCommand } from '#game/input/devices.ts';
export {
  type Binding,
  type KeyLayout,
  type KeyLetters,
  keyLabel,
  SHARED_KEYS,
  SOLO_KEYS,
} from '#game/input/keyboard.ts';
export type { Side } from '#game/sim/snapshot.ts';
export { type Choices, type Corner, cornersOf } from './choices.ts';
export { Game } from './game.ts';
export type { Callout, Gauge, Hud } from './hud.ts';
export type { LoadStep } from './picture.ts';
export type { Failure, GameState, Screen } from './screens.ts';
