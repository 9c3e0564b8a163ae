import type { ReactNode } from 'react';
import type { Corner, Gauge, Hud as HudState, Side } from '#game/client/index.ts';
import { CalloutBanner } from './CalloutBanner.tsx';
import styles from './Hud.module.css';
import { Portrait } from './Portrait.tsx';

const DANGER_SHARE = 0.25;
const HURRY_SECONDS = 10;

interface HudProps {
  readonly hud: HudState;
  readonly corners: readonly [Corner, Corner];
  /** The name of the key or button that pauses. */
  readonly pauseKey: string;
  readonly onPause: () => void;
}

export function Hud({ hud, corners, pauseKey, onPause }: HudProps): ReactNode {
  const { gauges, roundsToWin, secondsLeft } = hud;
  return (
    <div className={styles.hud}>
      <FighterGauge gauge={gauges[0]} corner={corners[0]} side={0} roundsToWin={roundsToWin} />
      <div
        role="timer"
        className={styles.timer}
        data-hurry={secondsLeft !== null && secondsLeft <= HURRY_SECONDS}
      >
        {secondsLeft ?? '∞'}
      </div>
      <FighterGauge gauge={gauges[1]} corner={corners[1]} side={1} roundsToWin={roundsToWin} />
      <CalloutBanner callout={hud.callout} corners={corners} />
      <button type="button" tabIndex={-1} className={styles.pause} onClick={onPause}>
        <kbd>{pauseKey}</kbd> Pause and moves
      </button>
    </div>
  );
}

interface GaugeProps {
  readonly gauge: Gauge;
  readonly corner: Corner;
  readonly side: Side;
  readonly roundsToWin: number;
}

function FighterGauge({ gauge, corner, side, roundsToWin }: GaugeProps): ReactNode {
  const { health, maxHealth, trail, roundsWon, combo } = gauge;
  const rounds = Array.from({ length: roundsToWin }, (_, index) => index + 1);
  return (
    <div className={styles.gauge} data-side={side}>
      <div className={styles.face}>
        <Portrait corner={corner} side={side} />
      </div>
      <div className={styles.bar} data-danger={health <= maxHealth * DANGER_SHARE}>
        <div className={styles.trail} style={{ scale: `${trail / maxHealth} 1` }} />
        <div className={styles.health} style={{ scale: `${health / maxHealth} 1` }} />
        <meter aria-label={`${corner.player} health`} value={health} max={maxHealth} />
      </div>
      <div className={styles.caption}>
        <strong>{corner.character.name}</strong>
        <span className={styles.player}>{corner.player}</span>
        <span
          className={styles.pips}
          role="img"
          aria-label={`${corner.player} rounds won: ${roundsWon}`}
        >
          {rounds.map((round) => (
            <i key={round} data-won={round <= roundsWon} />
          ))}
        </span>
      </div>
      <div className={styles.feats}>
        {combo && (
          <p className={styles.combo}>
            <b key={combo.hits}>{combo.hits}</b> hits
            <small>{combo.damage} damage</small>
          </p>
        )}
        {gauge.counterHit && <p className={styles.counter}>Counter hit</p>}
      </div>
    </div>
  );
}
