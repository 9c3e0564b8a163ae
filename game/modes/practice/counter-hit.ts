/** Forcing a counter hit, with no help from the rules: the dummy is caught starting a move. */
import { isFree } from '#game/sim/action.ts';
import { restingControls } from '#game/sim/controls.ts';
import { isCrouching } from '#game/sim/guard.ts';
import { type Input, NEUTRAL } from '#game/sim/input.ts';
import { type Move, NO_MOVE, totalFrames } from '#game/sim/moves.ts';
import type { FightConfig, FightState } from '#game/sim/state.ts';
import { tick } from '#game/sim/tick.ts';
import { blowOn, DUMMY, withFighters } from './roles.ts';

/** If the tick from `before` to `after` opened with a plain hit on the dummy, plays it again. */
export function asCounterHit(
  before: Readonly<FightState>,
  after: FightState,
  input: Input,
  config: FightConfig,
): FightState {
  const dummy = before.fighters[DUMMY];
  const [playerKit, dummyKit] = config.kits;
  const [anyMove] = dummyKit.moves;
  if (blowOn(after, DUMMY)?.kind !== 'hit' || !isFree(dummy) || !anyMove) return after;

  const wasCrouching = isCrouching(dummy, undefined);
  const feint: Move = {
    ...anyMove,
    startup: 2,
    advance: 0,
    ducks: wasCrouching ? [1, 1] : null,
    hops: null,
    armour: null,
  };
  const feinting = withFighters(before, (_, side) =>
    side === DUMMY
      ? {
          action: 'strike',
          move: dummyKit.moves.length,
          followUp: NO_MOVE,
          frame: 0,
          duration: totalFrames(feint),
          controls: restingControls(),
        }
      : {},
  );
  const kits = [playerKit, { ...dummyKit, moves: [...dummyKit.moves, feint] }] as const;
  const again = tick(feinting, [input, NEUTRAL], { ...config, kits });
  if (blowOn(again, DUMMY)?.kind !== 'counterHit') return after;
  // Nothing may show that there was a feint.
  again.fighters[DUMMY].previous = after.fighters[DUMMY].previous;
  again.events = again.events.filter((event) => event.kind !== 'strike' || event.side !== DUMMY);
  return again;
}
