/** Guessing how long a job will take. */
import { isFinishing, STAGES, type StageName, type StageProgress } from '#contracts/job.ts';
import type { Effort } from '#contracts/settings.ts';

export type StageSeconds = Record<StageName, number>;

/** Rough figures for two cores, used until a stage has been timed on this installation. */
function firstGuess(draft: Effort, final: Effort): StageSeconds {
  const perSplats = final.splatCap / 100_000;
  return {
    identify: 0,
    frames: 5,
    poses: 0.25 * final.maxFrames,
    parallax: 2,
    train: 5 + draft.trainingCpuSeconds / 2,
    import: 5,
    level: 5,
    edit: 10 + 15 * perSplats,
    stage: 12,
    crop: 20,
    compress: 2,
    publish: 1,
    refine: 5 + final.trainingCpuSeconds / 2,
    place: 2,
    recrop: 10 + 4 * perSplats,
    recompress: 6 * perSplats,
    republish: 1,
    props: 150,
    draft: 1 + perSplats,
    check: 2,
    cutout: 25,
    likeness: 8,
    cleanup: 8,
    rig: 8,
    validate: 1,
    enlist: 0,
  };
}

/** The median of each stage's recent times. */
export function usualSeconds(
  draft: Effort,
  final: Effort,
  recent: readonly { name: string; seconds: number }[],
): StageSeconds {
  const usual = firstGuess(draft, final);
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

/** A stage that has been interrupted has no known pace: its time includes the outage. */
export function estimate(
  stages: readonly StageProgress[],
  usual: StageSeconds,
  isPaceKnown = true,
) {
  const sum = (of: (stage: StageProgress) => number) =>
    stages.reduce((total, stage) => total + of(stage), 0);
  const left = (stage: StageProgress) =>
    isPaceKnown
      ? stageSecondsLeft(stage, usual[stage.name])
      : usual[stage.name] * (1 - stage.fraction);
  return {
    fraction: sum(({ name, fraction }) => fraction * usual[name]) / sum(({ name }) => usual[name]),
    secondsLeft: Math.round(sum(left)),
    secondsUntilPlayable: Math.round(sum((stage) => (isFinishing(stage.name) ? 0 : left(stage)))),
  };
}
