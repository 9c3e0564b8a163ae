import type { JobStatus } from '#contracts/job.ts';
import { ButtonLink, Buttons } from '../Button.tsx';
import { LocalTime } from '../LocalTime.tsx';
import { Panel } from '../Page.tsx';
import { Row, Rows } from '../Rows.tsx';
import { JOB_TONES } from './tones.ts';

interface JobListProps {
  jobs: readonly {
    id: string;
    arenaId: string;
    name: string;
    status: JobStatus;
    createdAt: Date;
  }[];
}

export function JobList({ jobs }: JobListProps) {
  if (jobs.length === 0) {
    return (
      <Panel title="Nothing yet">
        <p>
          The rooms and fighters that you upload are listed here, all the way to the first fight.
        </p>
        <Buttons>
          <ButtonLink href="/upload">Upload a room</ButtonLink>
        </Buttons>
      </Panel>
    );
  }
  return (
    <Rows>
      {jobs.map(({ id, arenaId, name, status, createdAt }) => (
        <Row
          key={id}
          title={id === arenaId ? name : `${name}: an edit`}
          detail={<LocalTime at={createdAt} />}
          state={status}
          tone={JOB_TONES[status]}
        >
          <ButtonLink
            href={status === 'ready' && id !== arenaId ? `/arenas/${arenaId}` : `/jobs/${id}`}
            size="small"
            quiet
          >
            Open
          </ButtonLink>
        </Row>
      ))}
    </Rows>
  );
}
