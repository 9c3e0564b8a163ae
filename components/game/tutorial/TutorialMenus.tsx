/** The tutorial's ways in, through and out. */
import type { ReactNode } from 'react';
import type { Tutor } from '#game/client/index.ts';
import { TUTORIAL } from '#game/content/tutorial.ts';
import { useGame, useGameState } from '../game-context.ts';
import { Menu, MenuButton } from '../Menu.tsx';
import { useGrace } from '../Result.tsx';
import sheet from '../Sheet.module.css';
import styles from './Tutorial.module.css';

/** On the title screen, until the player has taken it, turned it down or played something. */
export function TutorialOffer(): ReactNode {
  const { flow } = useGame().game;
  return (
    <aside aria-label="New here?" className={styles.offer}>
      <h2>New here?</h2>
      <p>Learn to block, juggle and throw a chair, in about five minutes.</p>
      <div>
        <MenuButton onPress={() => flow.toTutorial()}>Teach me</MenuButton>
        <MenuButton onPress={() => flow.prefer({ offersTutorial: false })}>No thanks</MenuButton>
      </div>
    </aside>
  );
}

/** For the pause menu. */
export function StepButtons({ tutor }: { readonly tutor: Tutor }): ReactNode {
  const { game } = useGame();
  const { index } = tutor.store.get();
  const turn = (step: 1 | -1) => (): void => {
    tutor.turnTo(index + step);
    game.rematch();
  };
  return (
    <>
      {index < TUTORIAL.steps.length - 1 && (
        <MenuButton onPress={turn(1)}>Skip this step</MenuButton>
      )}
      {index > 0 && <MenuButton onPress={turn(-1)}>Previous step</MenuButton>}
    </>
  );
}

export function TutorialEnd(): ReactNode {
  const { flow } = useGame().game;
  const { stepsLearnt } = useGameState().preferences;
  const skipped = TUTORIAL.steps.filter(({ id }) => !stepsLearnt.includes(id)).length;
  const answerable = useGrace();
  return (
    <section aria-label="Result" className={sheet.sheet}>
      <div className={sheet.menu}>
        <p className={sheet.kicker}>
          Tutorial · {TUTORIAL.steps.length - skipped} of {TUTORIAL.steps.length} steps
        </p>
        <h1>Ready to fight</h1>
        <div className={styles.choices}>
          {answerable && (
            <Menu label="What next" className={sheet.menu}>
              <MenuButton primary onPress={() => flow.chooseMode('cpu')}>
                Versus CPU
              </MenuButton>
              <MenuButton onPress={() => flow.chooseMode('trial')}>Time trial</MenuButton>
              <MenuButton onPress={() => flow.chooseMode('practice')}>Practice</MenuButton>
              <MenuButton onPress={() => flow.toTitle()}>Main menu</MenuButton>
            </Menu>
          )}
        </div>
      </div>
    </section>
  );
}
