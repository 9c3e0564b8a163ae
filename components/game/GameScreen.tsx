'use client';

import { type ReactNode, useEffect, useMemo, useRef, useState, useSyncExternalStore } from 'react';
import { boutOn, Game, reducesMotion, showsPicture, type Venue } from '#game/client/index.ts';
import { BindPrompt } from './controls/BindPrompt.tsx';
import styles from './GameScreen.module.css';
import { GameContext } from './game-context.ts';
import { Screens } from './Screens.tsx';
import { Splash } from './title/Title.tsx';

export interface GameScreenProps extends Venue {
  readonly exitHref: string;
}

/** The game, filling the window. It keeps the arenas that it was first given. */
export function GameScreen({ exitHref, ...venue }: GameScreenProps): ReactNode {
  const [game] = useState(() => new Game(venue));
  const state = useSyncExternalStore(game.store.subscribe, game.store.get, game.store.get);
  const context = useMemo(() => ({ game, exitHref }), [game, exitHref]);
  const canvasHolder = useRef<HTMLDivElement>(null);
  const [mounted, setMounted] = useState(false);

  useEffect(() => {
    if (!canvasHolder.current) return;
    setMounted(true);
    return game.mount(canvasHolder.current);
  }, [game]);

  const { screen, picture, arena, touchOnly } = state;
  return (
    <div
      className={styles.screen}
      data-screen={touchOnly && screen.name === 'title' ? 'lookAround' : screen.name}
      data-still={reducesMotion(state)}
      data-picture={picture.name}
      data-mirrored={boutOn(screen)?.remote?.isMirrored}
    >
      <div ref={canvasHolder} className={styles.picture} />
      <div
        className={styles.cover}
        data-lifted={picture.name === 'ready' && showsPicture(screen)}
        style={{ backgroundImage: `url("${(boutOn(screen)?.arena ?? arena).coverUrl}")` }}
      />
      <GameContext value={context}>
        {mounted ? <Screens state={state} /> : <Splash />}
        {mounted && screen.name !== 'fighting' && <BindPrompt />}
      </GameContext>
      {mounted && !touchOnly && <p className={styles.sideways}>Turn the screen sideways</p>}
    </div>
  );
}
