import type { ReactNode } from 'react';
import type { Failure } from '#game/client/index.ts';
import { useGame } from './game-context.ts';
import { ExitLink, Menu, MenuButton, type MenuProps } from './Menu.tsx';
import styles from './Trouble.module.css';

const FAILURES: Readonly<Record<Failure, { title: string; advice?: string; retry?: string }>> = {
  'no-webgl': { title: 'This browser can’t draw the fight' },
  load: {
    title: 'The fight didn’t load',
    advice: 'Check your connection and try again. If it keeps failing, the arena may be gone.',
    retry: 'Try again',
  },
  'context-lost': {
    title: 'The picture was lost',
    advice: 'The browser reset its graphics. Your match is paused where it was.',
    retry: 'Restore the picture',
  },
};

export function Failed({
  failure,
  detail,
}: {
  readonly failure: Failure;
  readonly detail: string;
}): ReactNode {
  const { game } = useGame();
  const { title, advice, retry } = FAILURES[failure];
  return (
    <Notice title={title} text={advice ?? detail} detail={advice && detail}>
      {retry && (
        <MenuButton primary onPress={() => void game.start()}>
          {retry}
        </MenuButton>
      )}
    </Notice>
  );
}

export function NeedsController(): ReactNode {
  return (
    <Notice
      // The key that announces a keyboard must not also press "Leave".
      commands={{ confirm() {} }}
      title="Bring a gamepad"
      text="The fight needs a gamepad or a keyboard. Connect one, press any button and turn the screen sideways, or open this link on a computer."
    />
  );
}

interface NoticeProps {
  readonly title: string;
  readonly text: string;
  readonly detail?: string;
  readonly commands?: MenuProps['commands'];
  readonly children?: ReactNode;
}

function Notice({ title, text, detail, commands, children }: NoticeProps): ReactNode {
  return (
    <Menu label={title} className={styles.notice} commands={commands}>
      <div role="alert">
        <h1>{title}</h1>
        <p>{text}</p>
        {detail && <p className={styles.detail}>{detail}</p>}
      </div>
      <div className={styles.actions}>
        {children}
        <ExitLink />
      </div>
    </Menu>
  );
}
