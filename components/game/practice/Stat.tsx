import type { ReactNode } from 'react';

interface StatProps {
  readonly name: string;
  readonly value: string | number | undefined;
  /** Picks its colour. */
  readonly tone?: string | undefined;
}

/** One figure in a card's list. */
export function Stat({ name, value, tone }: StatProps): ReactNode {
  return (
    <div>
      <dt>{name}</dt>
      <dd data-tone={value === undefined ? 'none' : tone}>{value ?? '–'}</dd>
    </div>
  );
}
