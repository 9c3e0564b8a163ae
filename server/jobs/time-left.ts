/** Guessing how long a job will take. */
import { STAGES, type StageName, type StageProgress } from '#contracts/job.ts';
import type { Effort } from '#contracts/settings.ts';

export type StageSeconds = Record<StageName, number>;

/** Rough figures for two cores, used until a stage has been timed on this installation. */
function firstGuess({ maxFrames, splatCap, trainingCpuSeconds }: Effort): StageSeconds {
  const perSplats = splatCap / 100_000;
  return {
    frames: 5,
    poses: 0.35 * maxFrames,
    parallax: 2,
    train: 5 + trainingCpuSeconds / 2,
    level: 2 + perSplats,
    stage: 2 + perSplats,
    crop: 4 + 3 * perSplats,
    compress: 1 + perSplats,
    publish: 1,
  };
}

/** The median of each stage's recent times. */
export function usualSeconds(
  effort: Effort,
  recent: readonly { name: string; seconds: number }[],
): StageSeconds {
  const usual = firstGuess(effort);
  for (const name of STAGES) {
    const times = recent.flatMap((stage) => (stage.name === name ? [stage.seconds] : []));
    usual[name] = times.sort((a, b) => a - b)[Math.floor(times.length / 2)] ?? usual[name];
  }
  return usual;
}

/** The further a stage is, the more its own pace counts against the usual one. */
function stageSecondsLeft({ state, fraction, seconds }: StageProgress, usual: number): number {
  if (state === 'done') return 0;
  if (state !== 'running' || fraction === 0) return usual;
  const trust = Math.min(1, 3 * fraction);
  const total = trust * (seconds / fraction) + (1 - trust) * usual;
  return total * (1 - fraction);
}

export function estimate(stages: readonly StageProgress[], usual: StageSeconds) {
  const sum = (of: (stage: StageProgress) => number) =>
    stages.reduce((total, stage) => total + of(stage), 0);
  return {
    fraction: sum(({ name, fraction }) => fraction * usual[name]) / sum(({ name }) => usual[name]),
    secondsLeft: Math.round(sum((stage) => stageSecondsLeft(stage, usual[stage.name]))),
  };
}
