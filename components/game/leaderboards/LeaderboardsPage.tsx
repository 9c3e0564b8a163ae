import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { LADDER } from '#contracts/leaderboard.ts';
import type { ArenaListing } from '#contracts/listing.ts';
import { Leaderboard } from '#game/client/index.ts';
import { useGame } from '../game-context.ts';
import { Menu, MenuButton } from '../Menu.tsx';
import { KeyHint, Page } from '../Page.tsx';
import styles from './Leaderboards.module.css';
import { Rankings } from './Rankings.tsx';

interface LeaderboardsProps {
  readonly first: ArenaListing;
  readonly onClose: () => void;
}

/** Each arena's time trial, and the arcade ladder. */
export function LeaderboardsPage({ first, onClose }: LeaderboardsProps): ReactNode {
  const { game } = useGame();
  const { flow, venue } = game;
  const choices = [first, null, ...venue.arenas.filter(({ id }) => id !== first.id)];
  const [index, setIndex] = useState(0);
  const arena = choices[index] ?? null;
  const id = arena?.id ?? LADDER;
  const board = useMemo(() => new Leaderboard(id, game.rankedName), [id, game]);
  useEffect(() => void board.refresh(), [board]);
  const turn = (step: 1 | -1) => () => setIndex((index + step + choices.length) % choices.length);

  return (
    <Page
      title="Leaderboards"
      kicker={arena ? 'Time trial' : 'Five fights against the clock'}
      hints={
        <>
          <KeyHint action="left" onPress={turn(-1)}>
            Previous
          </KeyHint>
          <KeyHint action="right" onPress={turn(1)}>
            Next
          </KeyHint>
          <KeyHint action="confirm">Select</KeyHint>
          <KeyHint action="back" onPress={onClose}>
            Back
          </KeyHint>
        </>
      }
    >
      <Menu
        label="Leaderboards"
        className={styles.page}
        commands={{ back: onClose, left: turn(-1), right: turn(1) }}
      >
        <div className={styles.choice}>
          <div
            style={{ backgroundImage: `url("${(arena ?? first).coverUrl}")` }}
            data-ladder={!arena}
          />
          <h2>{arena?.name ?? 'Arcade ladder'}</h2>
          <MenuButton
            primary
            onPress={() => (arena ? flow.race(arena) : flow.chooseMode('arcade'))}
          >
            Set a time
          </MenuButton>
          <MenuButton onPress={turn(1)}>Next board</MenuButton>
        </div>
        <Rankings
          board={board}
          most={10}
          isManaged
          onRace={arena ? (entry) => flow.race(arena, entry) : undefined}
        />
      </Menu>
    </Page>
  );
}
