import { type ReactNode, useState } from 'react';
import type { Bout, Race } from '#game/client/index.ts';
import { useGame } from '../game-context.ts';
import { LeaderboardsPage } from '../leaderboards/LeaderboardsPage.tsx';
import { PlayerName, Rankings } from '../leaderboards/Rankings.tsx';
import { Menu, MenuButton } from '../Menu.tsx';
import { useGrace } from '../Result.tsx';
import sheet from '../Sheet.module.css';
import { useStore } from '../use-store.ts';
import { gapOf, timeOf } from '../words.ts';
import styles from './Trial.module.css';

export function TrialResult({
  race,
  bout,
}: {
  readonly race: Race;
  readonly bout: Bout;
}): ReactNode {
  const { game } = useGame();
  const { flow } = game;
  const { ticks, stops, splits, rival, record, trouble } = useStore(race.store);
  const [showsBoards, setShowsBoards] = useState(false);
  const answerable = useGrace();
  if (showsBoards) {
    const close = (): void => setShowsBoards(false);
    return <LeaderboardsPage first={bout.arena} onClose={close} />;
  }

  const isFinished = splits.length === stops.length;
  const isBest = isFinished && (record === null || ticks < record);
  const gaps = [
    record !== null && `${gapOf(ticks - record)} on your ${isBest ? 'old best' : 'best'}`,
    rival?.name && `${gapOf(ticks - (rival.splits.at(-1) ?? 0))} on ${rival.name}`,
  ];
  return (
    <section aria-label="Result" className={sheet.sheet}>
      <div className={sheet.menu}>
        <p className={sheet.kicker}>Time trial · {bout.arena.name}</p>
        <h1>{isFinished ? timeOf(ticks) : 'Time up'}</h1>
        <p className={styles.verdict}>
          {isBest && <b>New best</b>}
          {isFinished && gaps.filter(Boolean).join(' · ')}
        </p>
        {trouble && <p role="alert">{trouble}</p>}
        <div className={styles.choices}>
          {answerable && (
            <Menu label="What next" className={sheet.menu}>
              <MenuButton primary onPress={() => game.rematch()}>
                {bout.rival || !isFinished ? 'Run again' : 'Race your ghost'}
              </MenuButton>
              {bout.rival && (
                <MenuButton onPress={() => flow.race(bout.arena)}>Race your ghost</MenuButton>
              )}
              <MenuButton onPress={() => setShowsBoards(true)}>Race somebody else</MenuButton>
              <PlayerName board={race.board} />
              <MenuButton onPress={() => flow.toFighters()}>Change fighter</MenuButton>
              <MenuButton onPress={() => flow.toArenas()}>Change arena</MenuButton>
              <MenuButton onPress={() => flow.toTitle()}>Main menu</MenuButton>
            </Menu>
          )}
        </div>
      </div>
      {isFinished && (
        <div className={styles.panels}>
          <ol aria-label="Split times" className={styles.splits}>
            {splits.map((split, index) => {
              const theirs = rival?.splits[index];
              return (
                // biome-ignore lint/suspicious/noArrayIndexKey: a stop is known by its place
                <li key={index} data-kind={stops[index]}>
                  {timeOf(split)}
                  {theirs !== undefined && (
                    <b data-ahead={split <= theirs}>{gapOf(split - theirs)}</b>
                  )}
                </li>
              );
            })}
          </ol>
          <Rankings board={race.board} most={5} />
        </div>
      )}
    </section>
  );
}
