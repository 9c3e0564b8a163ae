/** What components may use of the game. */
export { CPU_LEVELS, type CpuLevel } from '#game/cpu/levels.ts';
export { layoutOf } from '#game/input/bindings.ts';
export type { MenuCommand } from '#game/input/devices.ts';
export { actionsOf, type Scheme } from '#game/input/layout.ts';
export { nextRung } from '#game/modes/arcade.ts';
export type { Advantage } from '#game/modes/practice/advantage.ts';
export type { MoveReport } from '#game/modes/practice/readout.ts';
export { SLOTS } from '#game/modes/practice/settings.ts';
export { LONGEST_TAPE_TICKS, type Tape } from '#game/modes/practice/tape.ts';
export type { Outcome, Score } from '#game/modes/versus.ts';
export type { Side } from '#game/sim/snapshot.ts';
export { TICKS_PER_SECOND } from '#game/sim/state.ts';
export { type ControlsState, PROMPT_MS } from './bindings.ts';
export {
  devicesOf,
  type Hint,
  heldOn,
  hintLabel,
  inputOn,
  labelOf,
  type NamedDevice,
  padOf,
  schemeInUse,
} from './bindings-labels.ts';
export { type Bout, type Corner, cornerOf, cornersOf, playersIn } from './bout.ts';
export type { Venue } from './flow.ts';
export type { Bill, PropOffer } from './furniture.ts';
export { Game } from './game.ts';
export type { Callout, Gauge, Hud, Notice } from './hud.ts';
export { readInput } from './input-notation.ts';
export { Leaderboard } from './leaderboard.ts';
export { rankedNameOf } from './online/identity.ts';
export { type Invitation, invitationTo } from './online/invitation.ts';
export type { LineStatus } from './online/line-status.ts';
export type { Online } from './online/online.ts';
export type { OnlineState, Stoppage } from './online/state.ts';
export type { Failure, PictureStatus } from './picture.ts';
export type { Practice, PracticeState } from './practice.ts';
export {
  type ArcadeLadder,
  boutOn,
  type GameState,
  reducesMotion,
  showsPicture,
} from './screens.ts';
export {
  cursorOf,
  type Hand,
  lockedIn,
  picksAlone,
  pointedAt,
  type Selection,
  stepped,
  undone,
} from './selection.ts';
export { lineupOf, pickAt } from './skins.ts';
export type { Race, RaceState } from './trial/race.ts';
export { Demonstration } from './tutorial/demonstration.ts';
export type { Tutor } from './tutorial/tutor.ts';
