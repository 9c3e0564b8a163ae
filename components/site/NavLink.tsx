'use client';

import Link, { useLinkStatus } from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import styles from './Shell.module.css';

/** Inside a link: a bar across the top of the window while the link's page loads. */
export function LoadingBar() {
  return useLinkStatus().pending && <span className={styles.loading} />;
}

export function NavLink({ href, children }: { href: string; children: ReactNode }) {
  const isCurrent = usePathname().startsWith(href);
  return (
    <Link href={href} className={styles.link} aria-current={isCurrent ? 'page' : undefined}>
      {children}
      <LoadingBar />
    </Link>
  );
}
