import type { ReactNode } from 'react';
import { type Bout, cornersOf, type Hud, type Race, type RaceState } from '#game/client/index.ts';
import { useGame } from '../game-context.ts';
import banner from '../hud/CalloutBanner.module.css';
import hudStyles from '../hud/Hud.module.css';
import { PropPrompt } from '../hud/PropPrompt.tsx';
import { KeyHint } from '../Page.tsx';
import { useStore } from '../use-store.ts';
import { gapOf, timeOf } from '../words.ts';
import styles from './Trial.module.css';

const CALLS = { go: 'Go', burnt: 'Burnt', finish: 'Finish', timeUp: 'Time up' } as const;
const TASKS = {
  checkpoint: 'Reach the ring',
  target: 'Break the target',
  furniture: 'Smash the furniture',
} as const;

interface TrialHudProps {
  readonly race: Race;
  readonly hud: Hud;
  readonly bout: Bout;
}

export function TrialHud({ race, hud, bout }: TrialHudProps): ReactNode {
  const { game } = useGame();
  const [{ facesLeft, offer }] = hud.gauges;
  const forward = facesLeft ? 'left' : 'right';
  return (
    <div className={hudStyles.hud} data-hud>
      <Clock race={race} />
      <PropPrompt offer={offer} corners={cornersOf(bout)} side={0} />
      <footer className={hudStyles.keys}>
        <p className={styles.reminder}>
          <KeyHint action={forward}>Tap, then hold: run</KeyHint>
          <KeyHint action={['up', 'down']}>Tap: step round fire</KeyHint>
          <KeyHint action={['one', 'two', 'three', 'four']}>Smash</KeyHint>
        </p>
        <span className={`${hudStyles.pause} ${styles.reminder}`}>
          <KeyHint action="reset" onPress={() => game.rematch()}>
            Restart
          </KeyHint>
          <KeyHint action="pause" onPress={() => game.pause()}>
            Pause
          </KeyHint>
        </span>
      </footer>
    </div>
  );
}

/** All that changes with every tick. */
function Clock({ race }: Pick<TrialHudProps, 'race'>): ReactNode {
  const state = useStore(race.store);
  const { ticks, stops, splits, call, boost, rival, trouble } = state;
  const next = stops[splits.length];
  return (
    <>
      <div className={styles.course}>
        <ol aria-label={`${splits.length} of ${stops.length} stops cleared`}>
          {stops.map((kind, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a stop is known by its place
            <li key={index} data-kind={kind} data-turn={Math.sign(index - splits.length)} />
          ))}
        </ol>
        <p>{next && TASKS[next]}</p>
        {boost > 0 && <progress aria-label="Boost" value={boost} />}
      </div>
      <div className={styles.clock}>
        <div role="timer">{timeOf(ticks)}</div>
        <Split {...state} />
      </div>
      <p className={styles.rival}>
        {rival && <small>{rival.name ?? 'Your best'}</small>}
        {rival && timeOf(rival.splits.at(-1) ?? 0)}
        {trouble && <small role="alert">{trouble}</small>}
      </p>
      <div role="status" className={banner.stage}>
        {call !== null && (
          <p key={call} className={`${banner.callout} ${styles.call}`}>
            <span>{typeof call === 'number' ? call : CALLS[call]}</span>
          </p>
        )}
      </div>
    </>
  );
}

/** At the last stop: the gap to the ghost, or without one the time. */
function Split({ splits, rival }: RaceState): ReactNode {
  const [mine, theirs] = [splits.at(-1), rival?.splits[splits.length - 1]];
  if (mine === undefined) return null;
  return (
    <p key={splits.length} data-ahead={theirs === undefined ? undefined : mine <= theirs}>
      {theirs === undefined ? timeOf(mine) : gapOf(mine - theirs)}
    </p>
  );
}
