import { type ReactNode, useState } from 'react';
import type { Entry as Ranked } from '#contracts/leaderboard.ts';
import { LONGEST_NAME, tidyName } from '#contracts/names.ts';
import { type Leaderboard, rankedNameOf } from '#game/client/index.ts';
import { ROSTER } from '#game/content/roster.ts';
import { useGame, useGameState } from '../game-context.ts';
import { focusHovered, MenuButton } from '../Menu.tsx';
import { Entry } from '../online/Entry.tsx';
import { useStore } from '../use-store.ts';
import { timeOf } from '../words.ts';
import styles from './Leaderboards.module.css';

interface RankingsProps {
  readonly board: Leaderboard;
  /** Of the top. The player's own neighbours follow them. */
  readonly most: number;
  /** Gives each row its buttons. */
  readonly isManaged?: boolean;
  readonly onRace?: ((entry: Ranked) => void) | undefined;
}

export function Rankings({ board, most, isManaged, onRace }: RankingsProps): ReactNode {
  const { standings, isBusy, trouble } = useStore(board.store);
  const top = standings?.top.slice(0, most) ?? [];
  const rows = [...top, ...(standings?.aroundMe.filter(({ rank }) => rank > top.length) ?? [])];
  const action = (label: string, text: string, onClick: () => void): ReactNode => (
    <button type="button" aria-label={label} onClick={onClick} onPointerMove={focusHovered}>
      {text}
    </button>
  );
  return (
    <div className={styles.rankings} aria-busy={isBusy}>
      <h2>
        Leaderboard
        {standings && (
          <small>{standings.players === 1 ? '1 player' : `${standings.players} players`}</small>
        )}
      </h2>
      <ol aria-label="Leaderboard">
        {rows.map((entry, index) => (
          <li
            key={entry.id}
            data-mine={entry.isMine}
            data-after-gap={entry.rank > (rows[index - 1]?.rank ?? 0) + 1}
          >
            <span>{entry.rank}</span>
            <b>
              <bdi>{entry.name}</bdi>
              {entry.hasAccount && <i title="Signed in"> ✓</i>}
            </b>
            <small>{ROSTER.find(({ id }) => id === entry.fighter)?.name}</small>
            <strong>{timeOf(entry.ticks)}</strong>
            {isManaged && (
              <span className={styles.actions}>
                {onRace && action(`Race ${entry.name}`, 'Race', () => onRace(entry))}
                {entry.canRemove && <Remove board={board} entry={entry} />}
              </span>
            )}
          </li>
        ))}
      </ol>
      {trouble ? (
        <p role="alert">{trouble}</p>
      ) : (
        rows.length === 0 && (
          <p>{standings && !isBusy ? 'No times yet. Set the first.' : 'Loading…'}</p>
        )
      )}
    </div>
  );
}

/** It asks on the button itself, since a gamepad cannot answer a browser's question. */
function Remove({ board, entry }: { board: Leaderboard; entry: Ranked }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <button
      type="button"
      aria-label={isAsking ? 'Sure? Press again to remove it' : `Remove the time of ${entry.name}`}
      onClick={() => (isAsking ? board.remove(entry.id) : setAsking(true))}
      onBlur={() => setAsking(false)}
      onPointerMove={focusHovered}
    >
      {isAsking ? 'Sure?' : 'Remove'}
    </button>
  );
}

/** The name under which a time is posted, for a player without an account; or a way to post it again. */
export function PlayerName({ board }: { readonly board: Leaderboard }): ReactNode {
  const { flow } = useGame().game;
  const name = rankedNameOf(useGameState().preferences);
  const { standings, trouble } = useStore(board.store);
  if (trouble) return <MenuButton onPress={() => void board.refresh()}>Post it again</MenuButton>;
  if (standings?.aroundMe.some(({ isMine, hasAccount }) => isMine && hasAccount)) return null;
  const rename = (text: string): void => {
    flow.prefer({ name: tidyName(text) });
    void board.refresh();
  };
  return (
    <Entry label="Your name" value={name} maxLength={LONGEST_NAME} onEnter={rename}>
      <small>Name</small>
      {name}
    </Entry>
  );
}
