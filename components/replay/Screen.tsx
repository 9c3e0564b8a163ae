import { useEffect, useRef } from 'react';
import type { Corner, Side } from '#game/client/index.ts';
import { heldUpTo, type Viewer, type ViewerState } from '#game/client/replay/index.ts';
import { Command } from '../game/Command.tsx';
import game from '../game/GameScreen.module.css';
import { CalloutBanner } from '../game/hud/CalloutBanner.tsx';
import { FighterGauge } from '../game/hud/FighterGauge.tsx';
import hudStyles from '../game/hud/Hud.module.css';
import { HeldInputs } from '../game/practice/InputHistory.tsx';
import { useOrbitDrag } from '../game/use-orbit-drag.ts';
import { Button } from '../site/Button.tsx';
import { Alert } from '../site/Fields.tsx';
import { Meter } from '../site/Meter.tsx';
import styles from './Replay.module.css';

const SIDES = [0, 1] as const;
const INPUTS_SHOWN = 9;
/** Ticks round a missed punish for which it is pointed out. */
const HINT = { before: 15, after: 90 };

interface ScreenProps {
  readonly viewer: Viewer;
  readonly state: ViewerState;
  readonly corners: readonly [Corner, Corner];
}

/** The picture, with the match's HUD and both players' inputs. A drag frees the camera. */
export function Screen({ viewer, state, corners }: ScreenProps) {
  const holder = useRef<HTMLDivElement>(null);
  const drag = useOrbitDrag((by) => viewer.look(by));
  useEffect(() => {
    if (!holder.current) return;
    const lifetime = new AbortController();
    viewer.mount(holder.current, lifetime.signal);
    return () => lifetime.abort();
  }, [viewer]);

  const { hud, tick, picture, clipping } = state;
  const { log, missedPunishes } = viewer.film;
  const hint = missedPunishes.findLast(
    (it) => tick >= it.tick - HINT.before && tick < it.tick + HINT.after,
  );
  const gauge = (side: Side) => (
    <FighterGauge
      gauge={hud.gauges[side]}
      corner={corners[side]}
      side={side}
      rounds={hud.roundsToWin}
      wins={0}
    />
  );
  return (
    <div className={styles.frame} data-picture={picture.name}>
      <div className={`${game.screen} ${styles.screen}`} {...drag}>
        <div ref={holder} className={game.picture} />
        {picture.name === 'ready' && clipping === null && (
          <>
            <div className={hudStyles.hud}>
              {gauge(0)}
              <div role="timer" className={hudStyles.timer}>
                {hud.secondsLeft ?? '∞'}
              </div>
              {gauge(1)}
              <CalloutBanner callout={hud.callout} corners={corners} />
            </div>
            {SIDES.map((side) => (
              <div key={side} className={styles.inputs} data-side={side}>
                <HeldInputs
                  label={`Inputs of ${corners[side].name}`}
                  held={heldUpTo(log.inputs[side], tick, INPUTS_SHOWN)}
                />
              </div>
            ))}
            {hint && (
              <p className={styles.hint} data-side={hint.side}>
                {corners[hint.side].name} could punish {hint.blocked} with <b>{hint.answer}</b>
                <Command text={hint.command} facesLeft={hud.gauges[hint.side].facesLeft} />
              </p>
            )}
          </>
        )}
      </div>
      {picture.name === 'loading' && <Meter label="Loading the room" fraction={picture.fraction} />}
      {picture.name === 'failed' && (
        <div className={styles.trouble}>
          <Alert>{picture.detail || 'The browser dropped the picture.'}</Alert>
          <Button onClick={() => viewer.retry()}>Try again</Button>
        </div>
      )}
    </div>
  );
}
