import type { ReactNode } from 'react';
import type { Corner, LoadStep } from '#game/client/index.ts';
import { FighterCard } from './FighterCard.tsx';
import { useGame } from './game-context.ts';
import styles from './Loading.module.css';
import { Menu, MenuButton } from './Menu.tsx';

const STEPS: Readonly<Record<LoadStep, string>> = {
  code: 'Fetching the game',
  files: 'Fetching the room and the fighters',
  firstFrame: 'Drawing the room',
};

interface LoadingProps {
  readonly corners: readonly [Corner, Corner];
  readonly step: LoadStep;
  readonly fraction: number;
}

export function Loading({ corners, step, fraction }: LoadingProps): ReactNode {
  const { game, arenaName } = useGame();
  const cancel = (): void => game.toSetup();
  return (
    <div className={styles.loading}>
      <FighterCard corner={corners[0]} side={0} />
      <p className={styles.versus}>VS</p>
      <FighterCard corner={corners[1]} side={1} />
      {/* A second press of the button that started the match must not cancel it. */}
      <Menu
        label="Loading"
        className={styles.status}
        commands={{ back: cancel, confirm() {}, start() {} }}
      >
        <h1>{arenaName}</h1>
        <p>
          {STEPS[step]}
          {step === 'files' ? `: ${Math.floor(fraction * 100)}%` : '…'}
        </p>
        <MenuButton onPress={cancel}>Cancel</MenuButton>
        <progress aria-label="Download" value={fraction} />
      </Menu>
    </div>
  );
}
