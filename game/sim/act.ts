/** What a fighter does in one tick, before anybody moves or is hit. */
import { begin, isOver, playFrame, UNTIL_CHANGED } from './action.ts';
import { cancelsBurst, chooseFootwork, RISING_TICKS } from './footwork.ts';
import { getUp, lieDown, wantsToGetUp } from './knockdown.ts';
import { aim, facesRight } from './line.ts';
import { type Kit, moveOf } from './moves.ts';
import type { Side } from './snapshot.ts';
import type { Fighter, FightState } from './state.ts';
import { continueStrike, tryStrike } from './strikes.ts';

export function act(state: FightState, side: Side, kit: Kit): void {
  const fighter = state.fighters[side];
  if (fighter.rising > 0) fighter.rising--;
  if (isOver(fighter)) finish(fighter);

  switch (fighter.action) {
    case 'stand':
    case 'walkForward':
    case 'walkBack':
    case 'crouch':
      if (tryStrike(fighter, kit)) aim(state, side);
      else chooseFootwork(fighter, facesRight(state, side));
      break;
    case 'dash':
    case 'backdash':
    case 'sidestepLeft':
    case 'sidestepRight':
      if (tryStrike(fighter, kit)) aim(state, side);
      else if (cancelsBurst(fighter)) chooseFootwork(fighter, facesRight(state, side));
      break;
    case 'strike': {
      const move = moveOf(fighter, kit);
      if (move) continueStrike(fighter, kit, move);
      break;
    }
    case 'lying':
      if (wantsToGetUp(fighter)) getUp(fighter);
      break;
  }

  if (fighter.action === 'strike' && fighter.frame === 0) {
    state.events.push({ kind: 'strike', side, move: fighter.move });
  }
  playFrame(fighter, kit);
}

function finish(fighter: Fighter): void {
  switch (fighter.action) {
    case 'knockedOut':
    case 'posing':
      return;
    case 'airborne':
    case 'falling':
      lieDown(fighter);
      return;
    case 'crouchBlockstun':
    case 'crouchHitstun':
      fighter.rising = RISING_TICKS;
      break;
  }
  fighter.comboHits = 0;
  fighter.comboDamage = 0;
  fighter.juggleHits = 0;
  begin(fighter, 'stand', 'idle', UNTIL_CHANGED);
}
