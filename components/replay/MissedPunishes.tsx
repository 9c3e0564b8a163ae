import { memo } from 'react';
import type { Viewer } from '#game/client/replay/index.ts';
import { timeOf } from '../game/words.ts';
import { Panel } from '../site/Page.tsx';
import styles from './Replay.module.css';

/** Ticks: far enough back to see the strike that was blocked. */
const RUN_UP = 60;

export const MissedPunishes = memo(function MissedPunishes({ viewer }: { viewer: Viewer }) {
  const { missedPunishes, billing } = viewer.film;
  return (
    <Panel title="Missed punishes">
      {missedPunishes.length === 0 && <p>No blocked strike went unpunished.</p>}
      <ol className={styles.missed}>
        {missedPunishes.map(({ tick, side, blocked, answer, command }) => (
          <li key={tick}>
            <button type="button" onClick={() => viewer.seek(tick - RUN_UP)}>
              <time>{timeOf(tick)}</time> {billing.players[side]}: {answer} ({command}) after{' '}
              {blocked}
            </button>
          </li>
        ))}
      </ol>
    </Panel>
  );
});
