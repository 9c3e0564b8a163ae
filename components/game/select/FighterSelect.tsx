import type { ReactNode } from 'react';
import {
  CPU_LEVELS,
  cornersOf,
  cursorOf,
  type Hand,
  lockedIn,
  picksAlone,
  pointedAt,
  type Selection,
  stepped,
  undone,
} from '#game/client/index.ts';
import { useGame, useGameState } from '../game-context.ts';
import { Menu } from '../Menu.tsx';
import { KeyHint, Page } from '../Page.tsx';
import { PlayerTag } from '../Portrait.tsx';
import { Split } from '../Split.tsx';
import { Briefing } from '../trial/Briefing.tsx';
import { MODE_NAMES, timeOf } from '../words.ts';
import { FighterProfile } from './FighterProfile.tsx';
import styles from './FighterSelect.module.css';
import { LevelPicker } from './LevelPicker.tsx';
import { Tiles } from './Tiles.tsx';

const SIDES = [0, 1] as const;

export function FighterSelect({ selection }: { readonly selection: Selection }): ReactNode {
  const { game } = useGame();
  const { level, records } = useGameState().preferences;
  const { mode, locked, fighters } = selection;
  const corners = cornersOf(selection);
  const isAlone = picksAlone(mode);

  /** Two players may both press before the screen is drawn again, so it asks the store. */
  const change = (to: (now: Selection) => Selection | null): void => {
    const { screen } = game.store.get();
    if (screen.name === 'fighters') game.flow.select(to(screen.selection));
  };
  const pick = (hand: Hand): void => {
    game.sound(cursorOf(selection, hand) === undefined ? 'menuRefuse' : 'menuPick');
    change((now) => lockedIn(now, hand));
  };
  const point = (id: string): void => {
    if (pointedAt(selection, null, id) !== selection) change((now) => pointedAt(now, null, id));
  };
  const undo = (hand: Hand): void => change((now) => undone(now, hand));
  const changeLevel = (step: 1 | -1) => (): void => {
    const next = CPU_LEVELS[CPU_LEVELS.indexOf(level) + step];
    if (next && mode === 'cpu') game.flow.prefer({ level: next });
  };
  const hasCursor = (side: 0 | 1): boolean =>
    side === 0 || (!isAlone && (mode === 'friend' || locked[0]));

  return (
    <Page
      title="Fighter select"
      kicker={MODE_NAMES[mode]}
      backdrop={
        <Split
          corners={[corners[0], isAlone ? null : corners[1]]}
          lit={[locked[0], locked[1] && !isAlone]}
        />
      }
      hints={
        <>
          <PickHints selection={selection} />
          <KeyHint action="back" onPress={() => undo(null)}>
            Back
          </KeyHint>
        </>
      }
    >
      <Menu
        label="Fighter select"
        className={styles.select}
        commands={{
          left: (hand) => change((now) => stepped(now, hand, -1)),
          right: (hand) => change((now) => stepped(now, hand, 1)),
          up: changeLevel(1),
          down: changeLevel(-1),
          confirm: pick,
          start: () => pick(null),
          back: undo,
        }}
      >
        <FighterProfile corner={corners[0]} side={0} ready={locked[0]} />
        <div className={styles.middle}>
          {mode === 'cpu' ? (
            <LevelPicker level={level} />
          ) : (
            <b className={styles.versus} aria-hidden="true">
              VS
            </b>
          )}
          <p className={styles.prompt}>{promptOf(selection)}</p>
          <Tiles
            selection={selection}
            corners={corners}
            sides={SIDES.filter(hasCursor)}
            point={point}
            pick={(id) => {
              point(id);
              pick(null);
            }}
          />
        </div>
        {mode === 'arcade' && <Record ticks={records[fighters[0]]} />}
        {mode === 'trial' && <Briefing />}
        {!isAlone && <FighterProfile corner={corners[1]} side={1} ready={locked[1]} />}
      </Menu>
    </Page>
  );
}

function promptOf({ mode, locked }: Selection): string {
  if (mode !== 'friend') return locked[0] ? 'Pick your opponent' : 'Pick your fighter';
  return locked.includes(true) ? `Waiting for ${locked[0] ? 'P2' : 'P1'}` : 'Pick your fighters';
}

function PickHints({ selection }: { readonly selection: Selection }): ReactNode {
  if (selection.mode === 'friend') {
    return SIDES.map((side) => (
      <span key={side} className={styles.hand}>
        <PlayerTag corner={cornersOf(selection)[side]} side={side} />
        <KeyHint action={['left', 'right']} side={side}>
          Move
        </KeyHint>
        <KeyHint action="three" side={side}>
          Pick
        </KeyHint>
      </span>
    ));
  }
  return (
    <>
      {selection.mode === 'cpu' && <KeyHint action={['up', 'down']}>CPU level</KeyHint>}
      <KeyHint action={['left', 'right']}>Move</KeyHint>
      <KeyHint action="confirm">Pick</KeyHint>
    </>
  );
}

function Record({ ticks }: { readonly ticks: number | undefined }): ReactNode {
  return (
    <p className={styles.record}>
      <b aria-hidden="true">?</b>
      Best time
      <strong>{ticks === undefined ? 'Not set' : timeOf(ticks)}</strong>
    </p>
  );
}
