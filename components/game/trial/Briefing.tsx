import type { ReactNode } from 'react';
import styles from './Trial.module.css';

const GATES = [
  ['checkpoint', 'Rings', 'Run through them in order. You always face the next stop.'],
  ['target', 'Targets', 'Break them with blows, or throw furniture at them.'],
  ['boost', 'Boosts', 'Step on one to go 30% faster.'],
  ['hazard', 'Fire', 'Step round it or jump it, or go back to the last ring.'],
] as const;

/** What a course is made of. */
export function Briefing(): ReactNode {
  return (
    <dl className={styles.briefing}>
      {GATES.map(([kind, name, rule]) => (
        <div key={kind} data-kind={kind}>
          <dt>{name}</dt>
          <dd>{rule}</dd>
        </div>
      ))}
    </dl>
  );
}
