/** The frames that pages are laid out in. */
import type { ReactNode } from 'react';
import styles from './Page.module.css';

interface PageProps {
  title?: string;
  lead?: string;
  narrow?: boolean;
  children?: ReactNode;
}

export function Page({ title, lead, narrow, children }: PageProps) {
  return (
    <div className={narrow ? styles.narrow : styles.page}>
      {title && (
        <header>
          <h1 className={styles.title}>{title}</h1>
          {lead && <p className={styles.lead}>{lead}</p>}
        </header>
      )}
      {children}
    </div>
  );
}

export function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className={styles.section}>
      <h2 className={styles.heading}>{title}</h2>
      {children}
    </section>
  );
}

export function Panel({ title, children }: { title?: string; children: ReactNode }) {
  return (
    <section className={styles.panel}>
      {title && <h2 className={styles.heading}>{title}</h2>}
      {children}
    </section>
  );
}

/** Panels that share one column. */
export function Stack({ children }: { children: ReactNode }) {
  return <div className={styles.stack}>{children}</div>;
}

/** Side by side, and on a phone one above the other. */
export function Columns({ children }: { children: ReactNode }) {
  return <div className={styles.columns}>{children}</div>;
}
