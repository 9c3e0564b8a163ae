import type { ReactNode } from 'react';
import type { Corner, GameState, Side } from '#game/client/index.ts';
import { winnerName } from './CalloutBanner.tsx';
import { useGame } from './game-context.ts';
import { ExitLink, Menu, MenuButton, SaveReplayButton } from './Menu.tsx';
import styles from './Sheet.module.css';

interface ResultProps {
  readonly corners: readonly [Corner, Corner];
  readonly winner: Side | 'draw';
  readonly state: GameState;
}

export function Result({ corners, winner, state }: ResultProps): ReactNode {
  const { game } = useGame();
  const rounds = state.hud?.gauges.map(({ roundsWon }) => roundsWon).join('–');
  return (
    <div className={styles.sheet}>
      <Menu label="Result" className={styles.menu}>
        <p className={styles.kicker}>Rounds {rounds}</p>
        <h1>{winner === 'draw' ? 'Draw' : `${winnerName(corners, winner)} wins`}</h1>
        <p className={styles.score}>
          Matches: {corners[0].player} <b>{state.score.join(' – ')}</b> {corners[1].player}
        </p>
        <MenuButton primary onPress={() => game.rematch()}>
          Rematch
        </MenuButton>
        <MenuButton onPress={() => game.toSetup()}>Change set-up</MenuButton>
        <SaveReplayButton />
        <ExitLink />
      </Menu>
    </div>
  );
}
