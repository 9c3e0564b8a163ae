import type { JobRecord } from '#contracts/admin.ts';
import { isUnfinished, STAGE_TITLES, stageName } from '#contracts/job.ts';
import { ActionButton, type FormOutcome } from '../Form.tsx';
import { JOB_TONES } from '../job/tones.ts';
import { LocalTime } from '../LocalTime.tsx';
import { Row, Rows } from '../Rows.tsx';
import styles from './Admin.module.css';
import { counted, Fold, Hint, Who } from './Parts.tsx';

function duration(seconds: number): string {
  // Its two ends may have been read from different machines' clocks.
  if (seconds < 59.95) return `${Math.max(0, seconds).toFixed(1)} s`;
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)} min ${whole % 60} s`;
}

/** An old job may have a stage that no workflow has any more. */
function titleOf(stage: string): string {
  const known = stageName.safeParse(stage).data;
  return known ? STAGE_TITLES[known] : stage;
}

function stateOf({ status, isCancelling, waitsFor }: JobRecord): string {
  if (isCancelling) return 'cancelling';
  return waitsFor ? `waits for a ${waitsFor}` : status;
}

function Timings({ job }: { job: JobRecord }) {
  const { id, stages, status, waitsFor, createdAt, endedAt } = job;
  const lastWord = isUnfinished(status) ? (waitsFor ? 'Waiting' : 'Under way') : 'Stopped here';
  const worked = stages.reduce((sum, { seconds }) => sum + (seconds ?? 0), 0);
  const whole = endedAt && duration((endedAt.getTime() - createdAt.getTime()) / 1000);
  const summary = `${counted(stages.length, 'stage')}, ${duration(worked)} of work`;
  return (
    <Fold title={stages.length > 0 ? summary : 'No stage has begun'}>
      {stages.length > 0 && (
        <table className={styles.table}>
          <thead>
            <tr>
              <th>Stage</th>
              <th>Back end</th>
              <th>Time</th>
            </tr>
          </thead>
          <tbody>
            {stages.map(({ name, backend, seconds }) => (
              <tr key={name}>
                <th scope="row">{titleOf(name)}</th>
                <td>{backend}</td>
                <td>{seconds === null ? lastWord : duration(seconds)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <Hint>
        {whole && `${whole} from upload to end. `}Workflow id: {id}
      </Hint>
    </Fold>
  );
}

interface JobRecordsProps {
  jobs: readonly JobRecord[];
  retry(id: string): Promise<FormOutcome>;
  cancel(id: string): Promise<FormOutcome>;
}

export function JobRecords({ jobs, retry, cancel }: JobRecordsProps) {
  return (
    <Rows>
      {jobs.map((job) => (
        <Row
          key={job.id}
          title={job.name}
          detail={
            <>
              {job.makes === 'arena' ? `${job.quality} arena` : job.makes} · by{' '}
              <Who person={job.owner} /> · <LocalTime at={job.createdAt} />
            </>
          }
          state={stateOf(job)}
          tone={JOB_TONES[job.status]}
        >
          {job.canRetry && (
            <ActionButton action={retry.bind(null, job.id)} size="small">
              Retry
            </ActionButton>
          )}
          {isUnfinished(job.status) && !job.isCancelling && (
            <ActionButton
              action={cancel.bind(null, job.id)}
              question={`Cancel “${job.name}”?`}
              size="small"
              quiet
            >
              Cancel
            </ActionButton>
          )}
          <div className={styles.below}>
            {job.problem && (
              <p className={styles.quote}>
                <span>{job.problem.message}</span>
                <span className={styles.hint}>Cause: {job.problem.cause}</span>
              </p>
            )}
            <Timings job={job} />
          </div>
        </Row>
      ))}
    </Rows>
  );
}
