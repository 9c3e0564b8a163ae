import type { MatchSetup } from '#contracts/replay.ts';
import type { FightConfig } from '#game/sim/state.ts';
import { characterById } from './roster.ts';
import { stageOf } from './stage.ts';

export function configOf({ fighters, play, roundsToWin, roundSeconds }: MatchSetup): FightConfig {
  return {
    stage: stageOf(play),
    kits: [characterById(fighters[0]).kit, characterById(fighters[1]).kit],
    roundsToWin,
    roundSeconds,
  };
}
