/** What a tick costs in the middle of a fight, beside a JSON round trip of the same states. */
import { readFile } from 'node:fs/promises';
import { type ArenaPlay, arenaManifest } from '#contracts/arena.ts';
import { configOf } from '#game/content/config.ts';
import { Cpu } from '#game/cpu/cpu.ts';
import { pack } from '#game/sim/pack.ts';
import { startMatch } from '#game/sim/rounds.ts';
import type { FightConfig, FightState } from '#game/sim/state.ts';
import { isFrozen } from '#game/sim/tempo.ts';
import { tick } from '#game/sim/tick.ts';
import { SIXTEEN_PROPS, STAGES } from '../fight/support/stages.ts';

const MOMENTS = 4000;
/** Were most states kept, V8 would take all states for long-lived and allocate them more slowly. */
const KEEP_ONE_IN = 5;
const PASSES = 101;

interface Moment {
  state: FightState;
  inputs: [number, number];
}

/** `input` is an arena's manifest to fight in; without one, a ragged floor of 36 edges. */
export async function run(input: string | undefined): Promise<Record<string, number>> {
  const play: ArenaPlay = input
    ? arenaManifest.parse(JSON.parse(await readFile(input, 'utf8'))).play
    : STAGES.ragged;
  const configWith = (props: ArenaPlay['props']): FightConfig =>
    configOf({
      fighters: ['boxer', 'kicker'],
      play: { ...play, props },
      roundsToWin: 99,
      roundSeconds: 60,
    });
  const [bare, furnished] = [configWith([]), configWith(SIXTEEN_PROPS)];
  const [moments, amongProps] = [fightingMoments(bare), fightingMoments(furnished)];
  const bytesOf = (all: Moment[]): number =>
    Math.max(...all.map(({ state }) => pack(state).length));
  return {
    tickMicros: medianMicros(moments, ({ state, inputs }) => tick(state, inputs, bare)),
    tickMicrosWith16Props: medianMicros(amongProps, ({ state, inputs }) =>
      tick(state, inputs, furnished),
    ),
    jsonCopyMicros: medianMicros(moments, ({ state }) => JSON.parse(JSON.stringify(state))),
    stateBytes: bytesOf(moments),
    stateBytesWith16Props: bytesOf(amongProps),
  };
}

/** From a match between two CPUs, without the cheap ticks of intros, hit-stop and slow motion. */
function fightingMoments(config: FightConfig): Moment[] {
  const cpus = [new Cpu(0, config, 'champion', 1), new Cpu(1, config, 'champion', 2)] as const;
  const moments: Moment[] = [];
  for (let state = startMatch(config); moments.length < MOMENTS; ) {
    const inputs: Moment['inputs'] = [cpus[0].play(state), cpus[1].play(state)];
    const fighting = state.phase === 'fight' && !isFrozen(state);
    if (fighting && state.tick % KEEP_ONE_IN === 0) moments.push({ state, inputs });
    state = tick(state, inputs, config);
    // Or most of the measure would be of a room that is already wrecked.
    if (state.round > 1 && state.props.length > 0) state = startMatch(config);
  }
  return moments;
}

/** In CPU time, which other programs disturb least. */
function medianMicros(moments: Moment[], work: (moment: Moment) => FightState): number {
  const passes = Array.from({ length: PASSES }, () => {
    let lastTick = 0;
    const start = process.cpuUsage();
    for (const moment of moments) lastTick = work(moment).tick;
    const { user, system } = process.cpuUsage(start);
    if (lastTick === 0) throw new Error('The measured work gave no state.');
    return (user + system) / moments.length;
  });
  return passes.sort((one, other) => one - other)[PASSES >> 1] ?? Number.NaN;
}
