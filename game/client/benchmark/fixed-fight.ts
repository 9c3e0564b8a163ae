/** The fight that benchmarks draw: the same for the same stage, on any machine. */
import type { ArenaPlay } from '#contracts/arena.ts';
import { configOf } from '#game/content/config.ts';
import { Cpu } from '#game/cpu/cpu.ts';
import { snapshotOf } from '#game/sim/observe.ts';
import { startMatch } from '#game/sim/rounds.ts';
import type { Snapshot } from '#game/sim/snapshot.ts';
import { tick } from '#game/sim/tick.ts';

export const FIGHTERS = ['grappler', 'kicker'] as const;
const RULES = { roundsToWin: 9, roundSeconds: 60 };

/** Gives the snapshot of a tick. It plays on to there, and never goes back. */
export function fixedFight(play: ArenaPlay): (tick: number) => Snapshot {
  const config = configOf({ fighters: [...FIGHTERS], play, ...RULES });
  const [left, right] = [new Cpu(0, config, 'veteran', 1), new Cpu(1, config, 'veteran', 2)];
  let state = startMatch(config);
  return (wanted) => {
    while (state.tick < wanted) state = tick(state, [left.play(state), right.play(state)], config);
    return snapshotOf(state, config);
  };
}
