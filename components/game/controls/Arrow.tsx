import type { ReactNode } from 'react';

/** A direction on the screen, where down is positive. Neutral is a dot. */
export function Arrow({ x, y }: { readonly x: number; readonly y: number }): ReactNode {
  const turn = (Math.atan2(y, x) * 180) / Math.PI;
  return (
    <svg viewBox="0 0 20 20" width="1.15em" height="1.15em" fill="currentColor" aria-hidden="true">
      {x === 0 && y === 0 ? (
        <circle cx={10} cy={10} r={2.4} opacity={0.5} />
      ) : (
        <path d="M2 7.5h8V2.5l8.5 7.5-8.5 7.5v-5H2z" transform={`rotate(${turn} 10 10)`} />
      )}
    </svg>
  );
}
