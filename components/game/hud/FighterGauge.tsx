import type { ReactNode } from 'react';
import type { Corner, Gauge, Notice, Side } from '#game/client/index.ts';
import { Command } from '../Command.tsx';
import { PlayerTag, Portrait } from '../Portrait.tsx';
import styles from './FighterGauge.module.css';

const NOTICES: Readonly<Record<Notice['kind'], string>> = {
  counterHit: 'Counter hit',
  punish: 'Punish',
  throwBreak: 'Throw break',
  parry: 'Parry',
  armour: 'Armour',
  wallSplat: 'Wall splat',
};

interface GaugeProps {
  readonly gauge: Gauge;
  readonly corner: Corner;
  readonly side: Side;
  /** To win. Null in practice, which has no rounds and counts combos itself. */
  readonly rounds: number | null;
  /** Matches won so far. */
  readonly wins: number;
}

export function FighterGauge({ gauge, corner, side, rounds, wins }: GaugeProps): ReactNode {
  const { health, maxHealth, trail, rage, facesLeft, roundsWon, combo, notices } = gauge;
  const pips = Array.from({ length: rounds ?? 0 }, (_, index) => index + 1);
  const who = corner.name ?? corner.player;
  const rageMove = corner.character.moveList.find(({ move }) => move.rage)?.commands[0];
  return (
    <div className={styles.gauge} data-side={side} data-rage={rage}>
      <div className={styles.face}>
        <Portrait corner={corner} side={side} />
      </div>
      <div className={styles.bar}>
        <div className={styles.trail} style={{ scale: `${trail / maxHealth} 1` }} />
        <div className={styles.health} style={{ scale: `${health / maxHealth} 1` }} />
        <meter aria-label={`${who} health`} value={health} max={maxHealth} />
        {rage && (
          <p className={styles.rage}>
            <b>Rage</b>
            {rageMove && corner.player !== 'CPU' && corner.player !== 'Remote' && (
              <Command text={rageMove} facesLeft={facesLeft} />
            )}
          </p>
        )}
      </div>
      <div className={styles.caption}>
        <strong>{corner.fighterName}</strong>
        <PlayerTag corner={corner} side={side} />
        {wins > 0 && <span className={styles.wins}>{wins === 1 ? '1 win' : `${wins} wins`}</span>}
        {rounds !== null && (
          <span className={styles.pips} role="img" aria-label={`${who} rounds won: ${roundsWon}`}>
            {pips.map((round) => (
              <i key={round} data-won={round <= roundsWon} />
            ))}
          </span>
        )}
      </div>
      <div className={styles.feats} data-compact={rounds === null}>
        <div className={styles.tally}>
          {combo && (
            <p className={styles.combo}>
              <b key={combo.hits}>{combo.hits}</b> hits
              <small>{combo.damage} damage</small>
            </p>
          )}
        </div>
        {notices.map(({ kind, tick }) => (
          <p key={`${kind} ${tick}`} className={styles.notice} data-kind={kind}>
            {NOTICES[kind]}
          </p>
        ))}
      </div>
    </div>
  );
}
