'use client';

import { type ReactNode, useEffect, useMemo, useRef, useState, useSyncExternalStore } from 'react';
import type { ArenaManifest } from '#contracts/arena.ts';
import { cornersOf, Game, type GameState } from '#game/client/index.ts';
import styles from './FightScreen.module.css';
import { GameContext, useGame } from './game-context.ts';
import { Hud } from './Hud.tsx';
import { Loading } from './Loading.tsx';
import { PauseMenu } from './PauseMenu.tsx';
import { Result } from './Result.tsx';
import { SetupMenu } from './SetupMenu.tsx';
import { Failed, NeedsController } from './Trouble.tsx';

export interface FightScreenProps {
  readonly arena: ArenaManifest;
  /** The folder of the arena's files, ending in "/". */
  readonly arenaUrl: string;
  readonly arenaName: string;
  readonly exitHref: string;
}

/** Local matches in one arena, filling the window. */
export function FightScreen(props: FightScreenProps): ReactNode {
  return <Fight key={props.arenaUrl} {...props} />;
}

function Fight({ arena, arenaUrl, arenaName, exitHref }: FightScreenProps): ReactNode {
  const [game] = useState(() => new Game(arena, arenaUrl));
  const state = useSyncExternalStore(game.store.subscribe, game.store.get, game.store.get);
  const context = useMemo(() => ({ game, arenaName, exitHref }), [game, arenaName, exitHref]);
  const picture = useRef<HTMLDivElement>(null);
  const [mounted, setMounted] = useState(false);

  useEffect(() => {
    if (!picture.current) return;
    setMounted(true);
    return game.mount(picture.current);
  }, [game]);

  const { name } = state.screen;
  const covered = name === 'setup' || name === 'loading' || name === 'failed';
  return (
    <div className={styles.screen} data-screen={name}>
      <div ref={picture} className={styles.picture} />
      {covered && (
        <div
          className={styles.cover}
          style={{ backgroundImage: `url("${arenaUrl}${arena.look.cover}")` }}
        />
      )}
      <GameContext value={context}>{mounted && <Overlay state={state} />}</GameContext>
    </div>
  );
}

function Overlay({ state }: { readonly state: GameState }): ReactNode {
  const { game } = useGame();
  const { screen, hud } = state;
  const corners = cornersOf(state.choices);
  switch (screen.name) {
    case 'setup':
      return state.touchOnly ? <NeedsController /> : <SetupMenu state={state} />;
    case 'loading':
      return <Loading corners={corners} step={screen.step} fraction={screen.fraction} />;
    case 'fighting':
      return (
        hud && (
          <Hud
            hud={hud}
            corners={corners}
            pauseKey={state.pads > 0 ? 'Start' : 'Esc'}
            onPause={() => game.pause()}
          />
        )
      );
    case 'paused':
      return <PauseMenu state={state} />;
    case 'result':
      return <Result corners={corners} winner={screen.winner} state={state} />;
    case 'failed':
      return <Failed failure={screen.failure} detail={screen.detail} />;
  }
}
