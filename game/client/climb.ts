/** The inputs of a climb of the arcade ladder, kept until the top, where they are posted. */
import { type ClimbSubmission, LADDER } from '#contracts/leaderboard.ts';
import type { Replay } from '#contracts/replay.ts';
import { nextRung } from '#game/modes/arcade.ts';
import { RULES_KEY } from '#game/modes/trial/circuit.ts';
import { Leaderboard } from './leaderboard.ts';
import type { ArcadeLadder } from './screens.ts';

export class Climb {
  readonly board: Leaderboard;
  #matches: ClimbSubmission['matches'] = [];

  constructor(playerName: () => string) {
    this.board = new Leaderboard(LADDER, playerName);
  }

  /** `ladder` is as the match has left it. */
  note(ladder: ArcadeLadder, arena: string, { inputs: [inputs] }: Replay): void {
    const { fighter, seed, ticks, cleared, continues } = ladder;
    const matches = [...this.#matches.slice(0, cleared + continues - 1), { arena, inputs }];
    this.#matches = matches;
    if (!nextRung(ladder))
      void this.board.offer(ticks, { fighter, seed, matches, rules: RULES_KEY });
  }
}
