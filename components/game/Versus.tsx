import type { ReactNode } from 'react';
import { type Bout, cornersOf, type Side } from '#game/client/index.ts';
import { useGame, useGameState } from './game-context.ts';
import { Menu } from './Menu.tsx';
import { Preparation } from './online/Line.tsx';
import { KeyHint, KeyHints } from './Page.tsx';
import { PlayerTag } from './Portrait.tsx';
import { Split } from './Split.tsx';
import { Briefing } from './trial/Briefing.tsx';
import styles from './Versus.module.css';
import { progressOf } from './words.ts';

/** Announces a match while it loads. */
export function Versus({ bout }: { readonly bout: Bout }): ReactNode {
  const { flow, online } = useGame().game;
  const { picture } = useGameState();
  const corners = cornersOf(bout);
  const isTrial = bout.mode === 'trial';
  const cancel = (): void => (bout.remote ? online?.quitMatch() : flow.cancel());
  const name = (side: Side): ReactNode => (
    <div className={styles.name} data-side={side}>
      <p>
        <PlayerTag corner={corners[side]} side={side} />
        {corners[side].player === 'CPU' && bout.level}
        {bout.remote && <Preparation side={bout.remote.isMirrored === (side === 0) ? 1 : 0} />}
      </p>
      <h2>{corners[side].fighterName}</h2>
    </div>
  );
  return (
    <Menu label="Versus" className={styles.versus} commands={{ back: cancel }}>
      <Split corners={isTrial ? [corners[0], null] : corners} />
      {name(0)}
      <p className={styles.mark}>VS</p>
      {isTrial && <Briefing />}
      {isTrial ? (
        <div className={styles.name} data-side={1}>
          <h2>{bout.rival?.name ?? 'The clock'}</h2>
        </div>
      ) : (
        name(1)
      )}
      <div className={styles.arena}>
        <h1>{bout.arena.name}</h1>
        <progress aria-label="Download" value={picture.name === 'loading' ? picture.fraction : 1} />
        <p>{progressOf(picture) || 'Get ready'}</p>
      </div>
      <KeyHints>
        <KeyHint action="back" onPress={cancel}>
          Cancel
        </KeyHint>
      </KeyHints>
    </Menu>
  );
}
