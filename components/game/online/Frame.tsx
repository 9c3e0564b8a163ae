import { type ReactNode, useEffect } from 'react';
import { KeyHint, KeyHints } from '../Page.tsx';
import styles from './Frame.module.css';
import { useOnline } from './use-online.ts';

interface FrameProps {
  readonly title: ReactNode;
  readonly kicker: string;
  /** For the address bar, so that a reload or a copy of it leads back here. */
  readonly path: string | null;
  readonly picture?: string;
  readonly children: ReactNode;
}

/** Like a `Page`, but on a phone it becomes one column that scrolls: invitations are opened there. */
export function Frame({ title, kicker, path, picture, children }: FrameProps): ReactNode {
  const { connection } = useOnline();
  useEffect(() => {
    if (path) history.replaceState(null, '', path);
  }, [path]);
  return (
    <div className={styles.frame}>
      {picture && <div className={styles.room} style={{ backgroundImage: `url("${picture}")` }} />}
      <header>
        <h1>{title}</h1>
        <p>{connection === 'reconnecting' ? 'Reconnecting to the site…' : kicker}</p>
      </header>
      {children}
      <KeyHints>
        <KeyHint action={['up', 'down']}>Move</KeyHint>
        <KeyHint action="confirm">Select</KeyHint>
      </KeyHints>
    </div>
  );
}
