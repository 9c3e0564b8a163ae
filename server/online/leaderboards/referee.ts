/** Playing submitted inputs again, to see what time they really give. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ArenaPlay } from '#contracts/arena.ts';
import { type ClimbSubmission, LONGEST_CLIMB, type RunSubmission } from '#contracts/leaderboard.ts';
import type { InputRuns } from '#contracts/replay.ts';
import { configOf } from '#game/content/config.ts';
import { trialConfigOf } from '#game/content/course.ts';
import { studyCombos } from '#game/cpu/combos.ts';
import { Cpu } from '#game/cpu/cpu.ts';
import { ARCADE_RULES, ladderAfter, newLadder, nextRung, seedOfMatch } from '#game/modes/arcade.ts';
import type { Circuit } from '#game/modes/trial/circuit.ts';
import type { Ghost } from '#game/replay/ghost.ts';
import { Run } from '#game/replay/run.ts';
import { eachInput } from '#game/replay/verify.ts';
import { NEUTRAL } from '#game/sim/input.ts';
import { startMatch } from '#game/sim/rounds.ts';
import { tick } from '#game/sim/tick.ts';
import { LONGEST_RUN_TICKS } from '#game/sim/trial/state.ts';
import { Rejection } from '../../rejection.ts';

/** Lobbies and relayed matches share this thread, and wait no longer than this for it. */
const SLICE_MS = 4;

const refusal = (why: string): Rejection =>
  new Rejection('invalid', `That time was refused: ${why}.`);

const ticksIn = (runs: InputRuns): number => runs.reduce((sum, [, ticks]) => sum + ticks, 0);

async function inSlices<Item>(items: Iterable<Item>, work: (item: Item) => void): Promise<void> {
  let since = performance.now();
  for (const item of items) {
    work(item);
    if (performance.now() - since < SLICE_MS) continue;
    await nextTurn();
    since = performance.now();
  }
}

export async function judgeRun(
  circuit: Circuit,
  { fighter, inputs }: RunSubmission,
): Promise<Ghost> {
  if (ticksIn(inputs) > LONGEST_RUN_TICKS) throw refusal('it is longer than a run can be');
  const run = new Run(trialConfigOf(circuit.play, circuit.course, fighter));
  while (run.state.phase === 'intro') run.play([NEUTRAL]);
  await inSlices(eachInput(inputs), (input) => run.play([input]));
  if (run.time !== ticksIn(inputs)) throw refusal('its inputs do not end at the finish');
  return run.toGhost({ course: circuit.key, fighter });
}

/** Resolves to its ticks. The CPU is played here, so no opponent can be made to stand still. */
export async function judgeClimb(
  { fighter, seed, matches }: ClimbSubmission,
  playOf: (arena: string) => Promise<ArenaPlay>,
): Promise<number> {
  if (ticksIn(matches.flatMap(({ inputs }) => inputs)) > LONGEST_CLIMB.ticks) {
    throw refusal('a climb of over an hour is not ranked');
  }
  let ladder = newLadder(fighter, [null], seed);
  for (const { arena, inputs } of matches) {
    const rung = nextRung(ladder);
    if (!rung) throw refusal('it has matches beyond the top of the ladder');
    const play = await playOf(arena);
    const config = configOf({ fighters: [fighter, rung.opponent], play, ...ARCADE_RULES });
    await inSlices(studyCombos(config.kits[1]), () => {});
    const cpu = new Cpu(1, config, rung.level, seedOfMatch(ladder));
    let state = startMatch(config);
    await inSlices(eachInput(inputs), (input) => {
      state = tick(state, [input, cpu.play(state)], config);
    });
    if (state.phase !== 'matchOver' || state.winner === null) {
      throw refusal('the inputs of a match do not finish it');
    }
    ladder = ladderAfter(ladder, state.winner, state.tick);
  }
  if (nextRung(ladder)) throw refusal('its inputs do not reach the top of the ladder');
  return ladder.ticks;
}
