import type { ReactNode } from 'react';
import type { Failure } from '#game/client/index.ts';
import { useGame } from './game-context.ts';
import { BackToReplayButton, ExitLink, Menu, MenuButton } from './Menu.tsx';
import styles from './Trouble.module.css';

const FAILURES: Readonly<Record<Failure, { title: string; advice?: string; retry?: string }>> = {
  'no-webgl': { title: 'This browser can’t draw the fight' },
  load: {
    title: 'The game didn’t load',
    advice: 'Check your connection and try again. If it keeps failing, the arena may be gone.',
    retry: 'Try again',
  },
  'context-lost': {
    title: 'The picture was lost',
    advice:
      'The browser keeps resetting its graphics. Close other tabs that draw in 3D, then try again. A match on this computer waits where it was.',
    retry: 'Restore the picture',
  },
};

interface FailedProps {
  readonly failure: Failure;
  readonly detail: string;
  /** Outside a match there is no menu to go back to. */
  readonly inBout: boolean;
}

export function Failed({ failure, detail, inBout }: FailedProps): ReactNode {
  const { game } = useGame();
  const { title, advice, retry } = FAILURES[failure];
  return (
    <Notice title={title} text={advice ?? detail} detail={advice && detail}>
      {retry && (
        <MenuButton primary onPress={() => game.reloadPicture()}>
          {retry}
        </MenuButton>
      )}
      {game.venue.opening ? (
        <BackToReplayButton />
      ) : inBout ? (
        <MenuButton onPress={() => game.flow.toTitle()}>Main menu</MenuButton>
      ) : (
        <ExitLink />
      )}
    </Notice>
  );
}

/** It has no button, because it comes while the players are still pressing theirs. */
export function Restoring({ isOnline }: { readonly isOnline: boolean }): ReactNode {
  const match = isOnline ? 'The match goes on.' : 'Your match is paused where it was.';
  return <Notice title="Restoring the picture" text={`The browser reset its graphics. ${match}`} />;
}

interface NoticeProps {
  readonly title: string;
  readonly text: string;
  readonly detail?: string;
  readonly children?: ReactNode;
}

export function Notice({ title, text, detail, children }: NoticeProps): ReactNode {
  return (
    <Menu label={title} className={styles.notice}>
      <div role="alert">
        <h1>{title}</h1>
        <p>{text}</p>
        {detail && <p className={styles.detail}>{detail}</p>}
      </div>
      <div className={styles.actions}>{children}</div>
    </Menu>
  );
}
