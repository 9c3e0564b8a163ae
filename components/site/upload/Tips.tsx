import type { ReactNode } from 'react';
import styles from './Upload.module.css';

type Tip = readonly [rule: string, reason: string];

export function Tips({ tips }: { tips: readonly Tip[] }): ReactNode {
  return (
    <ul className={styles.tips}>
      {tips.map(([rule, reason]) => (
        <li key={rule}>
          <b>{rule}</b> {reason}
        </li>
      ))}
    </ul>
  );
}
