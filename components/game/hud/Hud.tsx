import type { ReactNode } from 'react';
import { type Bout, cornersOf, type Hud as HudState } from '#game/client/index.ts';
import { useGame, useGameState } from '../game-context.ts';
import { Line, LobbyNews } from '../online/Line.tsx';
import { KeyHint } from '../Page.tsx';
import { PracticeOverlay } from '../practice/PracticeOverlay.tsx';
import { CalloutBanner } from './CalloutBanner.tsx';
import { FighterGauge } from './FighterGauge.tsx';
import styles from './Hud.module.css';
import { KeyReminder } from './KeyReminder.tsx';
import { PropPrompt } from './PropPrompt.tsx';

const HURRY_SECONDS = 10;

interface HudProps {
  readonly hud: HudState;
  readonly bout: Bout;
}

export function Hud({ hud, bout }: HudProps): ReactNode {
  const { game } = useGame();
  const { score } = useGameState();
  const { practice } = game;
  const { gauges, secondsLeft } = hud;
  const corners = cornersOf(bout);
  const firstMatch = score.wins[0] + score.wins[1] + score.draws === 0;
  const isPlaying = corners.some(({ player }) => player === 'P1');
  const gauge = (side: 0 | 1): ReactNode => (
    <FighterGauge
      gauge={gauges[side]}
      corner={corners[side]}
      side={side}
      rounds={practice ? null : hud.roundsToWin}
      wins={bout.mode === 'arcade' ? 0 : score.wins[side]}
    />
  );
  return (
    <>
      <div className={styles.hud} data-hud>
        {gauge(0)}
        <div
          role="timer"
          className={styles.timer}
          data-hurry={secondsLeft !== null && secondsLeft <= HURRY_SECONDS}
        >
          {secondsLeft ?? '∞'}
        </div>
        {gauge(1)}
        <PropPrompt offer={gauges[0].offer} corners={corners} side={0} />
        <PropPrompt offer={gauges[1].offer} corners={corners} side={1} />
        <CalloutBanner callout={practice ? null : hud.callout} corners={corners} />
        {bout.remote && <Line />}
        {bout.isWarmUp && <LobbyNews />}
        {!practice && (
          <footer className={styles.keys}>
            {hud.opening && firstMatch && isPlaying && <KeyReminder corners={corners} />}
            <span className={styles.pause}>
              <KeyHint action="pause" onPress={() => game.pause()}>
                {bout.remote ? 'Menu' : 'Pause and moves'}
              </KeyHint>
            </span>
          </footer>
        )}
      </div>
      {practice && <PracticeOverlay practice={practice} />}
    </>
  );
}
