import { type ReactNode, useEffect, useState } from 'react';
import {
  type ArcadeLadder,
  type Bout,
  type Corner,
  cornersOf,
  nextRung,
  type Outcome,
  type Score,
  type Side,
} from '#game/client/index.ts';
import { useGame, useGameState } from './game-context.ts';
import {
  BackToReplayButton,
  Menu,
  MenuButton,
  SaveReplayButton,
  WatchReplayButton,
} from './Menu.tsx';
import { PlayerTag, Portrait } from './Portrait.tsx';
import own from './Result.module.css';
import { RoomBill } from './RoomBill.tsx';
import styles from './Sheet.module.css';
import { timeOf, verdictOf } from './words.ts';

/** Attack buttons also work menus, so the last presses of a match must find none. */
const GRACE_MS = 600;

interface ResultProps {
  readonly bout: Bout;
  readonly outcome: Outcome;
}

/** Whether a result's buttons may be shown yet. */
export function useGrace(): boolean {
  const [answerable, setAnswerable] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setAnswerable(true), GRACE_MS);
    return () => clearTimeout(timer);
  }, []);
  return answerable;
}

export function Result({ bout, outcome }: ResultProps): ReactNode {
  const { hud, score, ladder } = useGameState();
  const answerable = useGrace();
  const corners = cornersOf(bout);
  const rounds = hud?.gauges.map(({ roundsWon }) => roundsWon).join('–');
  return (
    <section aria-label="Result" className={styles.sheet}>
      <div className={styles.menu}>
        <p className={styles.kicker}>Rounds {rounds}</p>
        <h1>{ladder && outcome !== 0 ? 'Continue?' : verdictOf(corners, outcome)}</h1>
        {ladder ? (
          <Standing ladder={ladder} />
        ) : (
          <Scoreboard corners={corners} wins={score.wins} caption={captionOf(corners, score)} />
        )}
        <div className={own.choices}>
          {answerable && <Choices ladder={ladder} won={outcome === 0} />}
        </div>
      </div>
      {hud?.bill && <RoomBill bill={hud.bill} />}
    </section>
  );
}

interface ChoicesProps {
  readonly ladder: ArcadeLadder | null;
  readonly won: boolean;
}

function Choices({ ladder, won }: ChoicesProps): ReactNode {
  const { game } = useGame();
  const { flow } = game;
  const { opening } = game.venue;
  const atTheTop = ladder !== null && !nextRung(ladder);
  return (
    <Menu label="What next" className={styles.menu}>
      {ladder && won ? (
        <MenuButton primary onPress={() => flow.toLadder()}>
          {atTheTop ? 'Take the title' : 'Next opponent'}
        </MenuButton>
      ) : (
        <MenuButton primary onPress={() => game.rematch()}>
          {ladder ? 'Continue' : opening ? 'Try again' : 'Rematch'}
        </MenuButton>
      )}
      {!ladder && !opening && (
        <>
          <MenuButton onPress={() => flow.toFighters()}>Change fighters</MenuButton>
          <MenuButton onPress={() => flow.toArenas()}>Change arena</MenuButton>
        </>
      )}
      <SaveReplayButton />
      {opening ? <BackToReplayButton /> : <WatchReplayButton />}
      {!atTheTop && !opening && (
        <MenuButton onPress={() => flow.toTitle()}>{ladder ? 'Give up' : 'Main menu'}</MenuButton>
      )}
    </Menu>
  );
}

interface ScoreboardProps {
  readonly corners: readonly [Corner, Corner];
  readonly wins: Score['wins'];
  readonly caption: string;
}

function captionOf(corners: readonly [Corner, Corner], { draws, streak }: Score): string {
  const remarks = [
    'Matches won',
    draws > 0 && `${draws} drawn`,
    streak && streak.length > 1 && `${corners[streak.side].player}: ${streak.length} in a row`,
  ];
  return remarks.filter(Boolean).join(' · ');
}

export function Scoreboard({ corners, wins, caption }: ScoreboardProps): ReactNode {
  const face = (side: Side): ReactNode => (
    <span className={own.face} data-side={side}>
      <Portrait corner={corners[side]} side={side} />
      <PlayerTag corner={corners[side]} side={side} />
    </span>
  );
  return (
    <figure className={own.board}>
      {face(0)}
      <output aria-label="Score">{wins.join(' – ')}</output>
      {face(1)}
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

function Standing({ ladder }: { readonly ladder: ArcadeLadder }): ReactNode {
  return (
    <p className={own.standing}>
      <span>
        Beaten{' '}
        <b>
          {ladder.cleared} of {ladder.rungs.length}
        </b>
      </span>
      <span>
        Time <b>{timeOf(ladder.ticks)}</b>
      </span>
    </p>
  );
}
