import { type ReactNode, useState } from 'react';
import { ROSTER } from '#game/content/roster.ts';
import { Menu } from '../Menu.tsx';
import { KeyHint, Page } from '../Page.tsx';
import { Basics } from './Basics.tsx';
import { MoveDetail } from './MoveDetail.tsx';
import styles from './MoveList.module.css';
import { MoveTable } from './MoveTable.tsx';

/** A page for each fighter, then the one about everybody. */
const TABS = [...ROSTER.map(({ name }) => name), 'Basics'];

interface MoveListProps {
  /** The id of the fighter whose page opens. */
  readonly first: string;
  readonly onClose: () => void;
}

export function MoveList({ first, onClose }: MoveListProps): ReactNode {
  const [{ tab, row }, setPlace] = useState({
    tab: ROSTER.findIndex(({ id }) => id === first),
    row: 0,
  });
  const character = ROSTER[tab];
  const rows = character?.moveList.length ?? 1;
  const listed = character?.moveList[row];
  const turn = (step: number) => (): void =>
    setPlace((at) => ({ tab: (at.tab + step + TABS.length) % TABS.length, row: 0 }));
  const move = (step: number) => (): void =>
    setPlace((at) => ({ ...at, row: (at.row + step + rows) % rows }));

  return (
    <Page
      title="Move list"
      hints={
        <>
          <p className={styles.legend}>Arrows are for a fighter who faces right.</p>
          {character && <KeyHint action={['up', 'down']}>Move</KeyHint>}
          <KeyHint action={['left', 'right']}>Page</KeyHint>
          <KeyHint action="back" onPress={onClose}>
            Back
          </KeyHint>
        </>
      }
    >
      <Menu
        label="Move list"
        className={styles.moves}
        commands={{
          left: turn(-1),
          right: turn(1),
          up: move(-1),
          down: move(1),
          back: onClose,
          start: onClose,
          confirm() {},
        }}
      >
        <div role="tablist" className={styles.tabs}>
          {TABS.map((name, index) => (
            <button
              key={name}
              type="button"
              role="tab"
              tabIndex={-1}
              aria-selected={index === tab}
              onClick={() => setPlace({ tab: index, row: 0 })}
            >
              {name}
            </button>
          ))}
        </div>
        {character && listed ? (
          <>
            <MoveTable
              key={character.id}
              moves={character.moveList}
              current={row}
              onPoint={(at) => setPlace({ tab, row: at })}
            />
            <MoveDetail listed={listed} />
          </>
        ) : (
          <Basics />
        )}
      </Menu>
    </Page>
  );
}
