import Image from 'next/image';
import { isRevising, type JobProgress, makesFighter } from '#contracts/job.ts';
import { ButtonLink, Buttons } from '../Button.tsx';
import { Alert } from '../Fields.tsx';
import { ActionButton, type FormAction } from '../Form.tsx';
import { Panel } from '../Page.tsx';
import styles from './Job.module.css';
import { JobPictures } from './JobPictures.tsx';

export function JobMade({ job, coverUrl }: { job: JobProgress; coverUrl: string | undefined }) {
  const editor = `/arenas/${job.arenaId}/edit`;
  if (makesFighter(job.kind)) {
    return (
      <Panel title="Your fighter is ready">
        <JobPictures job={job} wanted={['turnaround']} />
        <Buttons>
          <ButtonLink href={`/fighters/${job.id}`}>See it move</ButtonLink>
        </Buttons>
      </Panel>
    );
  }
  if (job.kind === 'trial') {
    return (
      <Panel title="Your test fight is ready">
        <Buttons>
          <ButtonLink href={`${editor}/fight`}>Fight</ButtonLink>
          <ButtonLink href={editor} quiet>
            Back to the editor
          </ButtonLink>
        </Buttons>
      </Panel>
    );
  }
  return (
    <Panel title="Your arena is ready">
      <div className={styles.cover}>{coverUrl && <Image src={coverUrl} alt={job.name} fill />}</div>
      <Buttons>
        <ButtonLink href={`/arenas/${job.arenaId}/fight`}>Fight here</ButtonLink>
        <ButtonLink href={`/arenas/${job.arenaId}`} quiet>
          Share it
        </ButtonLink>
        <ButtonLink href={editor} quiet>
          Edit it
        </ButtonLink>
      </Buttons>
      {job.notes.map((note) => (
        <p key={note} className={styles.remark}>
          {note}
        </p>
      ))}
    </Panel>
  );
}

const TITLES: Partial<Record<JobProgress['status'], string>> = {
  refused: 'That won’t work',
  failed: 'Something broke on our side',
  cancelled: 'Cancelled',
};

const EXPIRED = 'What you sent has been removed since, so send it once more.';

function whatRemains({ kind, playable }: JobProgress): string {
  if (makesFighter(kind)) return 'No fighter was made, and what you sent has been deleted.';
  if (isRevising(kind)) return 'The arena stays as it was, and your draft is kept.';
  return playable ? 'The draft stays playable.' : 'No arena was made from this upload.';
}

export function JobUnmade(props: { job: JobProgress; retry: FormAction; remove: FormAction }) {
  const { job, retry, remove } = props;
  const hasArena = job.playable || isRevising(job.kind);
  const hasFailed = job.status === 'failed' && job.canRetry;
  const hasExpired = job.status === 'failed' && !job.canRetry;
  return (
    <Panel title={TITLES[job.status]}>
      {job.problem && <Alert>{job.problem.message}</Alert>}
      {job.problem && <p>{hasExpired ? EXPIRED : job.problem.advice}</p>}
      {(hasArena || !job.problem) && <p>{whatRemains(job)}</p>}
      {job.status === 'refused' && (
        <JobPictures job={job} wanted={[job.pictures.evidence ? 'evidence' : 'path']} />
      )}
      <Buttons>
        {job.canRetry && (
          <ActionButton action={retry} quiet={!hasFailed}>
            {hasFailed ? 'Try again' : 'Carry on after all'}
          </ActionButton>
        )}
        {isRevising(job.kind) && (
          <ButtonLink href={`/arenas/${job.arenaId}/edit`} quiet>
            Back to the editor
          </ButtonLink>
        )}
        {hasArena && (
          <ButtonLink href={`/arenas/${job.arenaId}`} quiet={hasFailed}>
            Open the arena
          </ButtonLink>
        )}
        {!hasArena && !hasFailed && (
          <ButtonLink href={makesFighter(job.kind) ? '/fighters/new' : '/upload'}>
            Upload another
          </ButtonLink>
        )}
        {!hasArena && (
          <ActionButton action={remove} question="Delete this upload from the server?" quiet>
            Delete upload
          </ActionButton>
        )}
      </Buttons>
    </Panel>
  );
}
