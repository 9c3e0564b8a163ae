import { STAGE_TITLES, type StageProgress } from '#contracts/job.ts';
import { Meter } from '../Meter.tsx';
import styles from './Job.module.css';

function clock(seconds: number): string {
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

function remarkOn({ state, fraction, seconds }: StageProgress): string {
  const remarks = {
    ahead: '',
    waiting: 'Waiting',
    running: `${Math.round(fraction * 100)}%`,
    done: clock(seconds),
    stopped: 'Stopped here',
  };
  return remarks[state];
}

export function StageList({ stages }: { stages: readonly StageProgress[] }) {
  return (
    <ol className={styles.stages} aria-label="Stages">
      {stages.map((stage) => (
        <li key={stage.name} data-state={stage.state}>
          <span>{STAGE_TITLES[stage.name]}</span>
          <span className={styles.remark}>{remarkOn(stage)}</span>
          {stage.state === 'running' && (
            <Meter label={STAGE_TITLES[stage.name]} fraction={stage.fraction} thin />
          )}
        </li>
      ))}
    </ol>
  );
}
