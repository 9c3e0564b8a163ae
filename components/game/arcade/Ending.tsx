import type { ReactNode } from 'react';
import { type ArcadeLadder, cornerOf, lineupOf } from '#game/client/index.ts';
import { useGame, useGameState } from '../game-context.ts';
import { PlayerName, Rankings } from '../leaderboards/Rankings.tsx';
import { Menu, MenuButton } from '../Menu.tsx';
import { Figure } from '../Portrait.tsx';
import { timeOf } from '../words.ts';
import styles from './Ending.module.css';

interface EndingProps {
  readonly ladder: ArcadeLadder;
  /** The best time before this one, in ticks. */
  readonly record: number | null;
}

export function Ending({ ladder: { fighter, ticks, continues }, record }: EndingProps): ReactNode {
  const { flow, climb } = useGame().game;
  const { preferences, skins } = useGameState();
  const [skin] = lineupOf(preferences, skins).skins;
  const champion = cornerOf(fighter, 'P1', 0, skin);
  return (
    <Menu label="Ending" className={styles.ending}>
      <div className={styles.figure}>
        <Figure corner={champion} side={0} />
      </div>
      <div className={styles.words}>
        <p>Arcade cleared</p>
        <h1>
          {champion.fighterName} <span>is champion</span>
        </h1>
        <dl>
          <div>
            <dt>Time</dt>
            <dd>{timeOf(ticks)}</dd>
          </div>
          <div>
            <dt>Continues</dt>
            <dd>{continues}</dd>
          </div>
          {record !== null && (
            <div>
              <dt>{ticks < record ? 'Old best' : 'Best'}</dt>
              <dd>{timeOf(record)}</dd>
            </div>
          )}
        </dl>
        {(record === null || ticks < record) && <b>New best time</b>}
        <div className={styles.actions}>
          <MenuButton primary onPress={() => flow.toTitle()}>
            Main menu
          </MenuButton>
          <MenuButton onPress={() => flow.toFighters()}>Play again</MenuButton>
        </div>
        <PlayerName board={climb.board} />
      </div>
      <div className={styles.board}>
        <Rankings board={climb.board} most={3} />
      </div>
    </Menu>
  );
}
