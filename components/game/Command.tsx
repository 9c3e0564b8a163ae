import type { ReactNode } from 'react';
import styles from './Command.module.css';

/** Degrees clockwise, for a fighter who faces right. */
const ARROWS: Readonly<Record<string, number>> = {
  f: 0,
  df: 45,
  d: 90,
  db: 135,
  b: 180,
  ub: 225,
  u: 270,
  uf: 315,
};

const STANCES: Readonly<Record<string, string>> = {
  ws: 'Rising',
  wr: 'Running',
  j: 'Jumping',
  g: 'Floored',
};

/** The four buttons, as they lie on a pad and on the keyboard. */
const DOTS = [
  { button: '1', x: 5, y: 5 },
  { button: '2', x: 15, y: 5 },
  { button: '3', x: 5, y: 15 },
  { button: '4', x: 15, y: 15 },
] as const;

interface CommandProps {
  readonly text: string;
  /** Mirrors the arrows. */
  readonly facesLeft?: boolean;
}

/** A command such as `df+2` or `b,b`, drawn as arrows and buttons. */
export function Command({ text, facesLeft = false }: CommandProps): ReactNode {
  const parts = text.split(/[+,]/);
  const turns = parts
    .flatMap((part) => ARROWS[part] ?? [])
    .map((turn) => (facesLeft ? 180 - turn : turn));
  const stance = STANCES[parts[0] ?? ''];
  return (
    <span className={styles.command} role="img" aria-label={text}>
      {stance && <small>{stance}</small>}
      {turns.map((turn, order) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a double tap has the same arrow twice
        <svg key={order} viewBox="0 0 20 20" aria-hidden="true" className={styles.arrow}>
          <path d="M2 7.5h8V2.5l8.5 7.5-8.5 7.5v-5H2z" transform={`rotate(${turn} 10 10)`} />
        </svg>
      ))}
      {/\d/.test(text) && (
        <svg viewBox="0 0 20 20" aria-hidden="true">
          {DOTS.map(({ button, x, y }) => (
            <circle key={button} cx={x} cy={y} r={4.4} data-pressed={parts.includes(button)} />
          ))}
        </svg>
      )}
    </span>
  );
}
