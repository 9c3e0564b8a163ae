import { GATE, type Result } from '#game/client/benchmark/benchmark.ts';
import { CopyButton } from '../CopyLink.tsx';
import styles from './Benchmark.module.css';

const BARS = 180;

const ms = (value: number): string => `${value.toFixed(1)} ms`;
const count = (value: number): string => value.toLocaleString('en');

function factsOf(room: string, result: Result): [string, string][] {
  const { splats, leastBudget, leastScale, pixels } = result;
  return [
    ['p50', ms(result.p50Ms)],
    ['p99', ms(result.p99Ms)],
    [`Frames over ${GATE.longMs} ms`, `${count(result.longFrames)} of ${count(result.frames)}`],
    ['Longest frame', ms(result.longestMs)],
    ['Room', `${room}, ${count(splats)} splats, playable in ${result.loadSeconds.toFixed(1)} s`],
    ['Picture', `${pixels.join(' × ')}, drawn at no less than ${Math.round(100 * leastScale)}%`],
    ['Lowest splat budget', count(Math.min(leastBudget, splats))],
    ['Graphics', result.graphics],
    ['Browser', navigator.userAgent],
  ];
}

/** Each bar is the slowest frame of its stretch of the run. */
function Chart({ framesMs }: Pick<Result, 'framesMs'>) {
  const each = Math.ceil(framesMs.length / BARS);
  const bars = Array.from({ length: Math.ceil(framesMs.length / each) }, (_, at) => ({
    at,
    height: Math.max(...framesMs.slice(at * each, (at + 1) * each)),
  }));
  const top = Math.max(1.2 * GATE.longMs, ...bars.map(({ height }) => height));
  return (
    <svg
      className={styles.chart}
      viewBox={`0 ${-top} ${bars.length} ${top}`}
      preserveAspectRatio="none"
    >
      <title>Frame times through the run, with the gate’s two limits</title>
      {bars.map(({ at, height }) => (
        <rect
          key={at}
          x={at}
          y={-height}
          width={0.8}
          height={height}
          data-slow={height > GATE.p99Ms}
        />
      ))}
      <path d={`M0 ${-GATE.p99Ms}h${bars.length}M0 ${-GATE.longMs}h${bars.length}`} />
    </svg>
  );
}

export function Report({ outcome }: { outcome: { room: string; result: Result } | null }) {
  const gate = `99 of 100 frames within ${GATE.p99Ms} ms, and none over ${GATE.longMs} ms`;
  if (!outcome) {
    return (
      <p className={styles.waiting}>
        The gate is {gate}. The run fills the window and uses the default settings. Keep the tab in
        view.
      </p>
    );
  }
  const { room, result } = outcome;
  const verdict = result.passes ? 'Passed' : 'Failed';
  const facts = factsOf(room, result);
  const lines = [
    `Splat Fighter benchmark: ${verdict} (${gate})`,
    ...facts.map((it) => it.join(': ')),
  ];
  return (
    <>
      <p role="status" className={styles.verdict} data-passed={result.passes}>
        <b>{verdict}</b> The gate is {gate}.
      </p>
      <Chart framesMs={result.framesMs} />
      <dl className={styles.facts}>
        {facts.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <CopyButton what="result" text={() => lines.join('\n')} />
    </>
  );
}
