/** What a blow leaves, found by playing the rules on from it with nobody touching the controls. */
import { isFree } from '#game/sim/action.ts';
import { restingControls } from '#game/sim/controls.ts';
import { NEUTRAL } from '#game/sim/input.ts';
import { NO_MOVE } from '#game/sim/moves.ts';
import type { Side } from '#game/sim/snapshot.ts';
import { type FightConfig, type FightState, opponentOf } from '#game/sim/state.ts';
import { isFrozen } from '#game/sim/tempo.ts';
import { tick } from '#game/sim/tick.ts';
import { withFighters } from './roles.ts';

/** Frames by which the attacker is free first, or how the victim left their feet. */
export type Advantage = number | 'airborne' | 'wallSplat' | 'down';

/** `state` is that of the tick in which the blow landed. */
export function measureAdvantage(
  state: Readonly<FightState>,
  attacker: Side,
  config: FightConfig,
): Advantage {
  // The rest of a string is another move, with an advantage of its own.
  let now = withFighters(state, () => ({ followUp: NO_MOVE, controls: restingControls() }));
  const freeAfter: (number | undefined)[] = [];
  let frames = 0;
  while (true) {
    now.fighters.forEach((fighter, side) => {
      if (isFree(fighter)) freeAfter[side] ??= frames;
    });
    const { action } = now.fighters[opponentOf(attacker)];
    if (action === 'airborne') return 'airborne';
    if (action === 'splatted') return 'wallSplat';
    if (action === 'lying') return 'down';
    const [own, other] = [freeAfter[attacker], freeAfter[opponentOf(attacker)]];
    if (own !== undefined && other !== undefined) return other - own;
    if (!isFrozen(now)) frames++;
    now = tick(now, [NEUTRAL, NEUTRAL], config);
  }
}
