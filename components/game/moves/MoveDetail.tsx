import type { ReactNode } from 'react';
import type { ListedMove } from '#game/content/character.ts';
import { ControlKey } from '../controls/ControlKey.tsx';
import styles from './MoveDetail.module.css';
import { Commands } from './MoveTable.tsx';
import { traitsOf } from './traits.ts';

const LEVELS = {
  high: 'Blocked standing, or ducked.',
  mid: 'Blocked standing. Hits a croucher.',
  low: 'Blocked crouching, or parried.',
  throw: null,
} as const;

const LIMBS = ['one', 'two', 'three', 'four'] as const;

export function MoveDetail({ listed }: { readonly listed: ListedMove }): ReactNode {
  const { level } = listed.move;
  const guard = LEVELS[level];
  const traits = [...(guard ? [{ name: level, text: guard }] : []), ...traitsOf(listed)];
  return (
    <aside className={styles.detail} aria-label="About this move" aria-live="polite">
      <h2>{listed.name}</h2>
      <p className={styles.input}>
        <Commands commands={listed.commands} />
      </p>
      <ul>
        {traits.map(({ name, text }) => (
          <li key={name}>
            <b>{name}</b> {text}
          </li>
        ))}
      </ul>
      <p className={styles.keys}>
        {LIMBS.map((limb, index) => (
          <span key={limb}>
            {index + 1} <ControlKey action={limb} />
          </span>
        ))}
      </p>
    </aside>
  );
}
