import type { ReactNode } from 'react';
import { CPU_LEVELS, type CpuLevel } from '#game/client/index.ts';
import { useGame } from '../game-context.ts';
import styles from './LevelPicker.module.css';

const LEVEL_BLURBS: Readonly<Record<CpuLevel, string>> = {
  rookie: 'Slow, and forgets to block. Start here.',
  contender: 'Blocks, and hits back.',
  veteran: 'Punishes mistakes, and juggles.',
  champion: 'Learns your habits. Good luck.',
};

/** The hardest is on top, so that up means harder. */
export function LevelPicker({ level }: { readonly level: CpuLevel }): ReactNode {
  const { flow } = useGame().game;
  return (
    <fieldset className={styles.levels}>
      <legend>CPU level</legend>
      {CPU_LEVELS.toReversed().map((it) => (
        <button
          key={it}
          type="button"
          tabIndex={-1}
          aria-pressed={it === level}
          onClick={() => flow.prefer({ level: it })}
        >
          {it}
        </button>
      ))}
      <small>{LEVEL_BLURBS[level]}</small>
    </fieldset>
  );
}
