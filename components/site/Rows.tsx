import type { ReactNode } from 'react';
import styles from './Rows.module.css';

export function Rows({ children }: { children: ReactNode }) {
  return <ul className={styles.rows}>{children}</ul>;
}

interface RowProps {
  title: string;
  detail: ReactNode;
  state: string;
  tone: 'good' | 'hot' | 'muted';
  children?: ReactNode;
}

export function Row({ title, detail, state, tone, children }: RowProps) {
  return (
    <li className={styles.row}>
      <div className={styles.what}>
        <b>{title}</b>
        <span>{detail}</span>
      </div>
      <span className={styles.state} style={{ color: `var(--${tone})` }}>
        {state}
      </span>
      {children}
    </li>
  );
}
