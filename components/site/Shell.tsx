import Link from 'next/link';
import type { ReactNode } from 'react';
import type { Viewer } from '#contracts/account.ts';
import { ActionButton, type FormAction } from './Form.tsx';
import { NavLink } from './NavLink.tsx';
import { Notices } from './Notices.tsx';
import styles from './Shell.module.css';

interface ShellProps {
  viewer: Viewer | null;
  pendingSignUps: number;
  hasOnline: boolean;
  signOut: FormAction;
  children: ReactNode;
}

export function Shell({ viewer, pendingSignUps, hasOnline, signOut, children }: ShellProps) {
  return (
    <>
      <header className={styles.bar}>
        <Link href="/" className={styles.logo}>
          Splat<span>Fighter</span>
        </Link>
        <nav className={styles.links} aria-label="Site">
          <NavLink href="/play">Play</NavLink>
          {hasOnline && <NavLink href="/online">Online</NavLink>}
          <NavLink href="/arenas">Arenas</NavLink>
          <NavLink href="/fighters">Fighters</NavLink>
          <NavLink href="/replays">Replays</NavLink>
          <NavLink href="/upload">Upload</NavLink>
          {viewer && <NavLink href="/jobs">Your uploads</NavLink>}
          {viewer?.role === 'admin' && (
            <NavLink href="/admin">
              Admin
              {pendingSignUps > 0 && <b className={styles.count}>{pendingSignUps}</b>}
            </NavLink>
          )}
        </nav>
        <div className={styles.account}>
          {viewer ? (
            <>
              <NavLink href="/account">Account</NavLink>
              <ActionButton action={signOut} size="small" quiet>
                Sign out
              </ActionButton>
            </>
          ) : (
            <NavLink href="/sign-in">Sign in</NavLink>
          )}
        </div>
      </header>
      <main>{children}</main>
      <footer className={styles.foot}>
        <NavLink href="/benchmark">Benchmark</NavLink>
        <NavLink href="/effects">Effects editor</NavLink>
        <NavLink href="/credits">Credits</NavLink>
      </footer>
      {viewer && <Notices key={viewer.id} />}
    </>
  );
}
