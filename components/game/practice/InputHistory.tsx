import { memo, type ReactNode } from 'react';
import { type Practice, type PracticeState, readInput } from '#game/client/index.ts';
import { Command } from '../Command.tsx';
import { Arrow } from '../controls/Arrow.tsx';
import styles from './InputHistory.module.css';
import { usePractice } from './use-practice.ts';

/** What the player has held, newest first, and for how many frames. */
export function InputHistory({ practice }: { readonly practice: Practice }): ReactNode {
  return <HeldInputs label="Input history" held={usePractice(practice, 'history')} />;
}

interface HeldInputsProps {
  readonly label: string;
  readonly held: PracticeState['history'];
}

export function HeldInputs({ label, held }: HeldInputsProps): ReactNode {
  return (
    <ol className={styles.history} aria-label={label}>
      {held.map(({ since, input, ticks }) => (
        <Entry key={since} input={input} ticks={ticks} />
      ))}
    </ol>
  );
}

const Entry = memo(function Entry({ input, ticks }: { input: number; ticks: number }): ReactNode {
  const { x, y, buttons, notation } = readInput(input);
  return (
    <li aria-label={`${notation} for ${ticks}`}>
      <b>{ticks}</b>
      <Arrow x={x} y={y} />
      {buttons.length > 0 && <Command text={buttons.join('+')} />}
    </li>
  );
});
