import type { ReactNode } from 'react';
import { readInput } from '#game/client/index.ts';
import styles from './HeldInput.module.css';

const LEVER_THROW = 19;
const BUTTON_PLACES = [
  [122, 33],
  [160, 27],
  [122, 71],
  [160, 65],
] as const;

/** An arcade panel that shows what the fighter would be told. */
export function HeldInput({ input }: { readonly input: number }): ReactNode {
  const { x, y, buttons, notation } = readInput(input);
  const reach = LEVER_THROW / (Math.hypot(x, y) || 1);
  return (
    <svg viewBox="0 0 190 98" role="img" aria-label={`Held: ${notation}`} className={styles.panel}>
      <path d="M49 11l27 11 11 27-11 27-27 11-27-11-11-27 11-27z" className={styles.gate} />
      <circle cx={49 + x * reach} cy={49 + y * reach} r={16} data-held={x !== 0 || y !== 0} />
      {BUTTON_PLACES.map(([left, top], order) => (
        <g key={`${left} ${top}`} data-held={buttons.includes(order + 1)}>
          <circle cx={left} cy={top} r={16} />
          <text x={left} y={top + 6.5}>
            {order + 1}
          </text>
        </g>
      ))}
    </svg>
  );
}
