/** Workers, queues and storage. */
import type { AccountStorage, LaneLoad, StorageUse } from '#contracts/admin.ts';
import { describeBytes } from '#contracts/bytes.ts';
import type { WorkerNotice } from '#contracts/reconstruction.ts';
import { LocalTime } from '../LocalTime.tsx';
import { Row, Rows } from '../Rows.tsx';
import styles from './Admin.module.css';
import { counted, Empty, Figures, Who } from './Parts.tsx';

export function Lanes({ lanes }: { lanes: readonly LaneLoad[] }) {
  const figures = lanes.flatMap(({ lane, working, waiting, longestWaitSince }) => [
    { title: `${lane}: at work`, value: working, hint: 'jobs that have their turn' },
    {
      title: `${lane}: waiting`,
      value: waiting,
      hint: longestWaitSince ? (
        <>
          since <LocalTime at={longestWaitSince} />
        </>
      ) : (
        'no queue'
      ),
    },
  ]);
  return <Figures figures={figures} />;
}

export function Workers({ workers }: { workers: readonly (WorkerNotice & { id: string })[] }) {
  if (workers.length === 0) {
    return <Empty title="No worker is running">Uploads are kept, and wait until one starts.</Empty>;
  }
  return (
    <Rows>
      {workers.map(({ id, name, queues, backends, doing }) => (
        <Row
          key={id}
          title={name}
          detail={`Takes work from ${queues.join(' and ')}`}
          state={doing.length > 0 ? `runs ${counted(doing.length, 'stage')}` : 'idle'}
          tone={doing.length > 0 ? 'good' : 'muted'}
        >
          <div className={styles.below}>
            <p className={styles.tags}>
              {backends.map((backend) => (
                <span key={backend}>{backend}</span>
              ))}
            </p>
          </div>
        </Row>
      ))}
    </Rows>
  );
}

export function StorageTotals({ made, arriving, database, free, isInBucket }: StorageUse) {
  const figures = [
    {
      title: 'Stored',
      value: describeBytes(made),
      hint: isInBucket ? 'in the bucket' : 'on this disk',
    },
    { title: 'Arriving', value: describeBytes(arriving), hint: 'unfinished uploads' },
    { title: 'Database', value: describeBytes(database), hint: 'PostgreSQL' },
    {
      title: 'Free',
      value: free === null ? 'Unknown' : describeBytes(free),
      hint: isInBucket ? 'for this server’s scratch files' : 'on this disk',
    },
  ];
  return <Figures figures={figures} />;
}

export function StorageByAccount({ accounts }: { accounts: readonly AccountStorage[] }) {
  if (accounts.length === 0) {
    return <Empty title="Nothing stored yet">The largest accounts will be listed first.</Empty>;
  }
  return (
    <table className={`${styles.table} ${styles.accounts}`}>
      <thead>
        <tr>
          <th>Account</th>
          <th>Uploads</th>
          <th>Stored</th>
        </tr>
      </thead>
      <tbody>
        {accounts.map(({ owner, things, bytes, allowed }) => (
          <tr key={owner?.id ?? ''}>
            <th scope="row">
              <Who person={owner} otherwise="The command line" />
            </th>
            <td>{things}</td>
            <td>
              {describeBytes(bytes)}
              {allowed !== null && (
                <span className={styles.hint}> of {describeBytes(allowed)}</span>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
