/** A climb of the arcade ladder, as the game's own client plays and notes it. */
import { LocalMatch } from '#game/client/local-match.ts';
import { configOf } from '#game/content/config.ts';
import { Cpu } from '#game/cpu/cpu.ts';
import { TICK_MS } from '#game/match/match.ts';
import { ARCADE_RULES, ladderAfter, newLadder, nextRung, seedOfMatch } from '#game/modes/arcade.ts';
import { startMatch } from '#game/sim/rounds.ts';
import { tick } from '#game/sim/tick.ts';
import { playOf } from './runs.ts';

/** The player stands still in the first match, and then plays as the best CPU does. */
export function climbed(seed, note) {
  const play = playOf('dojo');
  let ladder = newLadder('boxer', [{ id: 'dojo' }], seed);
  for (let attempt = 0; nextRung(ladder); attempt++) {
    const { opponent, level } = nextRung(ladder);
    const bout = { mode: 'arcade', fighters: ['boxer', opponent], level, ...ARCADE_RULES };
    const config = configOf({ ...bout, play });
    const cpus = [
      new Cpu(0, config, 'champion', attempt),
      new Cpu(1, config, level, seedOfMatch(ladder)),
    ];
    let [state, now, held] = [startMatch(config), 0, 0];
    const match = new LocalMatch(
      { bout, play, held: () => held, clock: () => now },
      seedOfMatch(ladder),
    );
    match.resume();
    while (state.phase !== 'matchOver') {
      held = attempt === 0 ? 0 : cpus[0].play(state);
      state = tick(state, [held, cpus[1].play(state)], config);
      match.hear(now);
      now += TICK_MS;
      match.advance();
    }
    ladder = ladderAfter(ladder, match.snapshot.winner, match.snapshot.tick);
    note(ladder, 'dojo', match.replay());
  }
  return ladder;
}
