/** Whether a tick did what a step asks for. */
import type { Trigger } from '#contracts/tutorial.ts';
import { LANE_HALF_WIDTH } from '#game/sim/contact.ts';
import type { Point } from '#game/sim/geometry.ts';
import { sidewaysOffset } from '#game/sim/line.ts';
import { type Kit, lastActiveFrame, moveOf, NO_MOVE } from '#game/sim/moves.ts';
import { type FightConfig, type FightState, opponentOf } from '#game/sim/state.ts';
import { touches } from '#game/sim/trial/gates.ts';
import { DUMMY, PLAYER } from '../practice/roles.ts';

function placeInString(kit: Kit, index: number): number {
  const after = kit.moves[index]?.after ?? NO_MOVE;
  return after === NO_MOVE ? 1 : 1 + placeInString(kit, after);
}

/** `gate` is where a checkpoint's is, in the sim's own units. */
export function fires(
  trigger: Trigger,
  state: Readonly<FightState>,
  { kits }: FightConfig,
  gate: Point | null,
): boolean {
  const [player, dummy] = state.fighters;
  switch (trigger.on) {
    case 'checkpoint':
      return gate !== null && touches(player, gate, 'checkpoint');
    case 'dodge': {
      const move = moveOf(dummy, kits[DUMMY]);
      const hasMissed = move && !dummy.landed && dummy.frame === lastActiveFrame(move);
      return Boolean(hasMissed) && Math.abs(sidewaysOffset(dummy, player)) > LANE_HALF_WIDTH;
    }
    case 'impact': {
      const victim = trigger.victim === 'player' ? PLAYER : DUMMY;
      const kit = kits[opponentOf(victim)];
      return state.events.some(
        (event) =>
          event.kind === 'impact' &&
          event.impact.victim === victim &&
          trigger.kinds.includes(event.impact.kind) &&
          (!trigger.level || kit.moves[event.move]?.level === trigger.level) &&
          (!trigger.byProp || event.move === NO_MOVE) &&
          placeInString(kit, event.move) >= trigger.stringHits &&
          state.fighters[victim].juggleHits >= trigger.juggleHits,
      );
    }
  }
}
