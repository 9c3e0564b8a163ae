import { useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import type { Scenery, SharedReplay } from '#contracts/replay-file.ts';
import type { Bout, Side } from '#game/client/index.ts';
import {
  canBeReplayed,
  cornersIn,
  type Film,
  marksOf,
  takeoverOf,
  titleOf,
  Viewer,
} from '#game/client/replay/index.ts';
import { GameScreen } from '../game/GameScreen.tsx';
import { Button, Buttons } from '../site/Button.tsx';
import { Panel } from '../site/Page.tsx';
import { Clips } from './Clips.tsx';
import { MissedPunishes } from './MissedPunishes.tsx';
import styles from './Replay.module.css';
import { Screen } from './Screen.tsx';
import { type Sharer, Sharing } from './Sharing.tsx';
import { Transport } from './Transport.tsx';

export type { Sharer };

interface ViewerProps {
  readonly film: Film;
  readonly scenery: Scenery;
  readonly shared: SharedReplay | undefined;
  readonly sharer: Sharer;
}

export function ReplayViewer({ film, scenery, shared, sharer }: ViewerProps) {
  const [viewer] = useState(() => new Viewer(film, scenery));
  const [takeover, setTakeover] = useState<Bout | null>(null);
  const state = useSyncExternalStore(viewer.store.subscribe, viewer.store.get);
  const corners = useMemo(() => cornersIn(film, scenery), [film, scenery]);
  const marks = useMemo(() => marksOf(film.track), [film]);
  const hasTheseRules = useMemo(() => canBeReplayed(film.log), [film]);
  useEffect(() => () => viewer.stopClipping(), [viewer]);

  if (takeover) {
    const opening = { bout: takeover, leave: () => setTakeover(null) };
    return (
      <GameScreen arenas={[takeover.arena]} linked isTrial opening={opening} exitHref="/replays" />
    );
  }
  const isBusy = state.clipping !== null;
  const isOver = state.hud.callout === null && film.track.at(state.tick).phase === 'matchOver';
  const takeOver = (side: Side) => setTakeover(takeoverOf(film, scenery, state.tick, side));
  return (
    <div className={styles.viewer}>
      <header>
        <h1>{titleOf(film)}</h1>
        <p>
          {scenery.arena?.name ?? 'The room is private or gone, so a bare stage stands in'}
          {shared && ` · shared by ${shared.by}`}
        </p>
      </header>
      <Screen viewer={viewer} state={state} corners={corners} />
      <Transport viewer={viewer} state={state} marks={marks} />
      <div className={styles.panels}>
        <MissedPunishes viewer={viewer} />
        <Panel title="Take over">
          <p>
            {hasTheseRules
              ? 'Play on from this moment, against the CPU.'
              : 'The rules have changed since this match, so it can only be watched.'}
          </p>
          <Buttons>
            {([0, 1] as const).map((side) => (
              <Button
                key={side}
                size="small"
                quiet
                disabled={!hasTheseRules || isOver || isBusy}
                onClick={() => takeOver(side)}
              >
                As {corners[side].fighterName} ({corners[side].name})
              </Button>
            ))}
          </Buttons>
        </Panel>
        <Clips viewer={viewer} state={state} marks={marks} />
        <Sharing film={film} shared={shared} sharer={sharer} />
      </div>
    </div>
  );
}
