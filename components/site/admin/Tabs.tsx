'use client';

import Link from 'next/link';
import { usePathname } from 'next/navigation';
import { LoadingBar } from '../NavLink.tsx';
import styles from './Tabs.module.css';

export function Tabs({ signUps, reported }: { signUps: number; reported: number }) {
  const section = usePathname().split('/')[2] ?? 'accounts';
  const tabs = Object.entries({
    accounts: signUps,
    invitations: 0,
    jobs: 0,
    system: 0,
    reports: reported,
    log: 0,
  });
  return (
    <nav className={styles.tabs} aria-label="Admin">
      {tabs.map(([name, waiting]) => (
        <Link
          key={name}
          href={name === 'accounts' ? '/admin' : `/admin/${name}`}
          aria-current={name === section ? 'page' : undefined}
        >
          {name}
          {waiting > 0 && <b>{waiting}</b>}
          <LoadingBar />
        </Link>
      ))}
    </nav>
  );
}
