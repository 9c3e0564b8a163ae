import { type ReactNode, useState } from 'react';
import { preload } from 'react-dom';
import { MODES } from '#contracts/preferences.ts';
import { cornerOf } from '#game/client/index.ts';
import { ROSTER } from '#game/content/roster.ts';
import { useGame, useGameState } from '../game-context.ts';
import { LeaderboardsPage } from '../leaderboards/LeaderboardsPage.tsx';
import { ExitLink, Menu, MenuButton } from '../Menu.tsx';
import { MoveList } from '../moves/MoveList.tsx';
import { OptionsPage } from '../options/OptionsPage.tsx';
import { KeyHint, KeyHints } from '../Page.tsx';
import { TutorialOffer } from '../tutorial/TutorialMenus.tsx';
import { MODE_NAMES, progressOf } from '../words.ts';
import styles from './Title.module.css';

const BLURBS = {
  arcade: 'Five opponents, each tougher than the last, against the clock.',
  cpu: 'Fight the computer, from Rookie to Champion.',
  friend: 'Two players, on one keyboard or with gamepads.',
  practice: 'A dummy that does as it is told, with frame data as you play.',
  trial: 'Run and smash through the room, against your own ghost.',
  tutorial: 'From the first step to the first chair, in about five minutes.',
  boards: 'The best times in every room, and their ghosts to race.',
  online: 'Send a friend a link, or find a match. Nobody needs an account.',
  moves: 'Every fighter’s moves, and the ones that everybody has.',
  options: 'Controls, picture, sound, rounds and time.',
  exit: 'Browse the arenas, or film a room of your own.',
} as const;

export function Title(): ReactNode {
  const { game } = useGame();
  const { preferences, arena, picture } = useGameState();
  const [entry, setEntry] = useState<keyof typeof BLURBS>(preferences.mode);
  const [page, setPage] = useState<'moves' | 'options' | 'boards' | null>(null);
  // The fighter select is one press away, and should open with its pictures.
  for (const { portraitUrl, figureUrl } of ROSTER.map(({ id }) => cornerOf(id))) {
    for (const url of [portraitUrl, figureUrl]) preload(url, { as: 'image' });
  }
  const close = (): void => setPage(null);
  if (page === 'moves') return <MoveList first={preferences.fighters[0]} onClose={close} />;
  if (page === 'boards') return <LeaderboardsPage first={arena} onClose={close} />;
  if (page === 'options') return <OptionsPage onClose={close} />;

  const hasTutorial = game.flow.tutorialArena !== undefined;
  const button = (id: keyof typeof BLURBS, name: string, onPress: () => void): ReactNode => (
    <MenuButton key={id} primary={id === entry} onFocus={() => setEntry(id)} onPress={onPress}>
      {name}
    </MenuButton>
  );
  return (
    <Splash>
      <Menu label="Main menu" className={styles.menu} commands={{ back() {} }}>
        {MODES.map((mode) => button(mode, MODE_NAMES[mode], () => game.flow.chooseMode(mode)))}
        {game.online && button('online', MODE_NAMES.online, () => game.online?.enter(null))}
        <div className={styles.lesser}>
          {hasTutorial && button('tutorial', MODE_NAMES.tutorial, () => game.flow.toTutorial())}
          {button('boards', 'Leaderboards', () => setPage('boards'))}
          {button('moves', 'Move list', () => setPage('moves'))}
          {button('options', 'Options', () => setPage('options'))}
          <ExitLink onFocus={() => setEntry('exit')} />
        </div>
      </Menu>
      <p className={styles.blurb}>{BLURBS[entry]}</p>
      <p className={styles.room}>
        <small>{progressOf(picture) || 'Now fighting in'}</small>
        {arena.name}
      </p>
      {hasTutorial && preferences.offersTutorial && <TutorialOffer />}
      <KeyHints>
        <KeyHint action={['up', 'down']}>Move</KeyHint>
        <KeyHint action="confirm">Select</KeyHint>
      </KeyHints>
    </Splash>
  );
}

/** The name of the game, which the server can send ahead of all that moves. */
export function Splash({ children }: { readonly children?: ReactNode }): ReactNode {
  return (
    <div className={styles.title}>
      <h1>
        Splat <span>Fighter</span>
      </h1>
      {children}
    </div>
  );
}
