import Link from 'next/link';
import type { LogEntry } from '#contracts/admin.ts';
import { LocalTime } from '../LocalTime.tsx';
import styles from './Admin.module.css';
import { Who } from './Parts.tsx';

function nounOf(path: string): string {
  if (path.startsWith('/admin/jobs')) return 'the job';
  return path.startsWith('/fighters/') ? 'the fighter' : 'the arena';
}

export function Log({ entries }: { entries: readonly LogEntry[] }) {
  return (
    <ol className={styles.log}>
      {entries.map(({ id, deed, admin, user, path, detail, createdAt }) => (
        <li key={id}>
          <span className={styles.hint}>
            <LocalTime at={createdAt} /> · <Who person={admin} otherwise="a deleted account" />
          </span>
          <span>
            <b>{deed}</b>{' '}
            {path && (
              <Link href={path} prefetch={false}>
                {nounOf(path)}
              </Link>
            )}
            {path && user && ' of '}
            {(user || !(path || detail)) && <Who person={user} otherwise="a deleted account" />}
            {detail && <span className={styles.hint}> · {detail}</span>}
          </span>
        </li>
      ))}
    </ol>
  );
}
