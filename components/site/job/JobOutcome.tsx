import Image from 'next/image';
import type { JobProgress } from '#contracts/job.ts';
import { ButtonLink, Buttons } from '../Button.tsx';
import { Alert } from '../Fields.tsx';
import { ActionButton, type FormAction } from '../Form.tsx';
import { Panel } from '../Page.tsx';
import styles from './Job.module.css';

export function JobMade({ job, coverUrl }: { job: JobProgress; coverUrl: string | undefined }) {
  return (
    <Panel title="Your arena is ready">
      <div className={styles.cover}>{coverUrl && <Image src={coverUrl} alt={job.name} fill />}</div>
      <Buttons>
        <ButtonLink href={`/arenas/${job.id}/fight`}>Fight here</ButtonLink>
        <ButtonLink href={`/arenas/${job.id}`} quiet>
          Share it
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
  refused: 'This video won’t work',
  failed: 'Something broke on our side',
  cancelled: 'Cancelled',
};

export function JobUnmade(props: { job: JobProgress; retry: FormAction; remove: FormAction }) {
  const { job, retry, remove } = props;
  return (
    <Panel title={TITLES[job.status]}>
      {job.problem && <Alert>{job.problem.message}</Alert>}
      <p>{job.problem?.advice ?? 'No arena was made from this video.'}</p>
      <Buttons>
        {job.status === 'failed' ? (
          <ActionButton action={retry}>Try again</ActionButton>
        ) : (
          <ButtonLink href="/upload">Upload another</ButtonLink>
        )}
        <ActionButton action={remove} question="Delete this video from the server?" quiet>
          Delete video
        </ActionButton>
      </Buttons>
    </Panel>
  );
}
