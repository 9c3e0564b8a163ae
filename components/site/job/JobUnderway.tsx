import { describeSeconds } from '#contracts/durations.ts';
import { isRevising, type JobProgress } from '#contracts/job.ts';
import { ButtonLink, Buttons } from '../Button.tsx';
import { Alert } from '../Fields.tsx';
import { ActionButton, type FormAction } from '../Form.tsx';
import { Meter } from '../Meter.tsx';
import { Panel } from '../Page.tsx';
import { AskToRing } from './AskToRing.tsx';
import styles from './Job.module.css';
import { JobPictures } from './JobPictures.tsx';

/** A short wait is only the hand-over from one stage to the next. */
const NOTICEABLE_WAIT_SECONDS = 4;

/** Only the props are left to find. */
const isSharp = ({ stages }: JobProgress): boolean =>
  stages.some(({ name, state }) => name === 'props' && state !== 'ahead');

function inLine(place: number, isPlayable: boolean): string {
  const where = place === 1 ? 'Next in the queue.' : `Number ${place} in the queue.`;
  return isPlayable
    ? `${where} You can fight already, so other people’s drafts go first.`
    : `${where} You can close this page: a notice tells you when it is ready.`;
}

function outlook(job: JobProgress): string {
  const { stages, playable, secondsLeft, secondsUntilPlayable } = job;
  if (job.awaitsRoom)
    return 'The server’s disk is full. Nothing is lost: the job can carry on once its admin has made room.';
  if (job.place !== null) return inLine(job.place, playable);
  if (stages.some(({ state, seconds }) => state === 'waiting' && seconds > NOTICEABLE_WAIT_SECONDS))
    return 'Waiting for a worker. It is still starting up, or has been stopped.';
  if (isSharp(job)) return 'The arena is ready to fight in. We are looking for things to throw.';
  if (playable && !isRevising(job.kind))
    return 'The draft is ready. The sharper arena will replace it, at the same link.';
  const draft =
    secondsUntilPlayable < secondsLeft
      ? `A draft will be playable in ${describeSeconds(secondsUntilPlayable)}. `
      : '';
  return `${draft}You can close this page: the job carries on, and is listed under Your uploads.`;
}

export function JobUnderway(props: { job: JobProgress; isLive: boolean; cancel: FormAction }) {
  const { job, isLive, cancel } = props;
  const question = job.playable
    ? 'Stop here, and keep the arena as it is? It can be edited only once it is finished.'
    : 'Stop this job?';
  return (
    <Panel>
      <div className={styles.headline}>
        <b>{Math.round(job.fraction * 100)}%</b>
        <span>
          {describeSeconds(job.secondsLeft)} {job.place === null ? 'left' : 'once it is its turn'}
        </span>
      </div>
      <Meter label="Whole job" fraction={job.fraction} />
      {!isLive && <Alert>The connection is lost. Reconnecting; the job is safe.</Alert>}
      <p className={styles.remark}>{outlook(job)}</p>
      <Buttons>
        {job.playable && !isRevising(job.kind) && (
          <ButtonLink href={`/arenas/${job.arenaId}/fight`}>
            {isSharp(job) ? 'Fight here' : 'Fight in the draft'}
          </ButtonLink>
        )}
        <ActionButton action={cancel} question={question} quiet>
          {job.playable ? 'Stop here' : 'Cancel'}
        </ActionButton>
        <AskToRing />
      </Buttons>
      <JobPictures job={job} wanted={['preview', 'path', 'turnaround', 'cutouts']} />
    </Panel>
  );
}
