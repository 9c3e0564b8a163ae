import { type ReactNode, useState } from 'react';
import { type Bout, cornersOf, playersIn } from '#game/client/index.ts';
import { Controls } from './Controls.tsx';
import { useGame } from './game-context.ts';
import { BackToReplayButton, Menu, MenuButton, SaveReplayButton } from './Menu.tsx';
import { MoveList } from './moves/MoveList.tsx';
import { WaysOut } from './online/WaysOut.tsx';
import { OptionsPage } from './options/OptionsPage.tsx';
import { PracticeSettings } from './practice/PracticeSettings.tsx';
import styles from './Sheet.module.css';
import { StepButtons } from './tutorial/TutorialMenus.tsx';
import { MODE_NAMES } from './words.ts';

type Subpage = 'practice' | 'moves' | 'options';

export function PauseMenu({ bout }: { readonly bout: Bout }): ReactNode {
  const { game } = useGame();
  const { flow, practice, race, tutor } = game;
  // While a page is closed, its button has the focus.
  const [page, setPage] = useState<{ name: Subpage; open: boolean } | null>(
    practice && { name: 'practice', open: false },
  );
  const resume = (): void => game.resume();

  if (page?.open) {
    const close = (): void => setPage({ ...page, open: false });
    const [left, right] = cornersOf(bout);
    const own = right.player === 'P1' ? right : left;
    if (page.name === 'moves') return <MoveList first={own.character.id} onClose={close} />;
    if (page.name === 'options') return <OptionsPage bout={bout} onClose={close} />;
    return practice && <PracticeSettings practice={practice} onClose={close} onResume={resume} />;
  }

  const isInALobby = Boolean(bout.remote ?? bout.isWarmUp);
  const isFree = !isInALobby && !bout.from;
  const opener = (name: Subpage, text: string): ReactNode => (
    <MenuButton primary={page?.name === name} onPress={() => setPage({ name, open: true })}>
      {text}
    </MenuButton>
  );
  return (
    <div className={styles.sheet}>
      <Menu label="Pause" className={styles.menu} commands={{ back: resume, start: resume }}>
        <p className={styles.kicker}>
          {MODE_NAMES[bout.mode]} · {bout.arena.name}
        </p>
        <h1>{bout.remote ? 'Not paused' : 'Paused'}</h1>
        <MenuButton primary={!page} onPress={resume}>
          Resume
        </MenuButton>
        {practice && opener('practice', 'Practice settings')}
        {tutor && <StepButtons tutor={tutor} />}
        {opener('moves', 'Move list')}
        {opener('options', 'Options')}
        {!practice && !race && !tutor && <SaveReplayButton />}
        {isInALobby && <WaysOut bout={bout} />}
        {bout.from && (
          <>
            <MenuButton onPress={() => game.rematch()}>Try again</MenuButton>
            <BackToReplayButton />
          </>
        )}
        {isFree && bout.mode !== 'arcade' && !tutor && (
          <>
            {!practice && <MenuButton onPress={() => game.rematch()}>Restart</MenuButton>}
            <MenuButton onPress={() => flow.toFighters()}>Change fighters</MenuButton>
            <MenuButton onPress={() => flow.toArenas()}>Change arena</MenuButton>
          </>
        )}
        {isFree && (
          <MenuButton onPress={() => flow.toTitle()}>
            {bout.mode === 'arcade' ? 'Give up' : 'Main menu'}
          </MenuButton>
        )}
      </Menu>
      <footer>
        <Controls players={playersIn(bout.mode)} />
      </footer>
    </div>
  );
}
