import { type ReactNode, useState } from 'react';
import { cornersOf, type GameState } from '#game/client/index.ts';
import { Controls } from './Controls.tsx';
import { useGame } from './game-context.ts';
import { ExitLink, Menu, MenuButton, SaveReplayButton } from './Menu.tsx';
import { MoveList } from './MoveList.tsx';
import styles from './Sheet.module.css';
import { SoundOptions } from './SoundOptions.tsx';

export function PauseMenu({ state }: { readonly state: GameState }): ReactNode {
  const { game, arenaName } = useGame();
  const [showsMoves, setShowsMoves] = useState(false);
  if (showsMoves) {
    return <MoveList corners={cornersOf(state.choices)} onClose={() => setShowsMoves(false)} />;
  }
  const resume = (): void => game.resume();
  return (
    <div className={styles.sheet}>
      <Menu label="Pause" className={styles.menu} commands={{ back: resume, start: resume }}>
        <p className={styles.kicker}>{arenaName}</p>
        <h1>Paused</h1>
        <MenuButton primary onPress={resume}>
          Resume
        </MenuButton>
        <MenuButton onPress={() => setShowsMoves(true)}>Move list</MenuButton>
        <MenuButton onPress={() => game.rematch()}>Restart</MenuButton>
        <MenuButton onPress={() => game.toSetup()}>Change set-up</MenuButton>
        <SaveReplayButton />
        <ExitLink />
        <SoundOptions state={state} />
      </Menu>
      <footer>
        <Controls state={state} />
      </footer>
    </div>
  );
}
