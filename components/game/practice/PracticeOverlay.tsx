import type { ReactNode } from 'react';
import { LONGEST_TAPE_TICKS, type Practice } from '#game/client/index.ts';
import { ControlKey } from '../controls/ControlKey.tsx';
import { FrameData } from './FrameData.tsx';
import { InputHistory } from './InputHistory.tsx';
import styles from './PracticeOverlay.module.css';
import { Stat } from './Stat.tsx';
import { seconds } from './tape-words.ts';
import { usePractice } from './use-practice.ts';

interface PracticeProps {
  readonly practice: Practice;
}

/** What practice adds to the HUD. */
export function PracticeOverlay({ practice }: PracticeProps): ReactNode {
  const { history, frames } = usePractice(practice, 'displays');
  return (
    <div className={styles.overlay}>
      {history && <InputHistory practice={practice} />}
      <Damage practice={practice} />
      {frames && <FrameData practice={practice} side={0} />}
      {frames && <FrameData practice={practice} side={1} />}
      <Status practice={practice} />
    </div>
  );
}

function Damage({ practice }: PracticeProps): ReactNode {
  const { last, combo, hits, best } = usePractice(practice, 'damage');
  return (
    <dl className={styles.damage} aria-label="Damage">
      <Stat name="Last hit" value={last} />
      <Stat name="Hits" value={hits} />
      <Stat name="Combo" value={combo} tone={hits > 1 && combo === best ? 'best' : undefined} />
      <Stat name="Best" value={best} />
    </dl>
  );
}

function Status({ practice }: PracticeProps): ReactNode {
  const recording = usePractice(practice, 'recording');
  const { slot } = usePractice(practice, 'settings');
  if (!recording) {
    return (
      <p className={styles.status}>
        <ControlKey action="reset" /> Reset <ControlKey action="pause" /> Settings
      </p>
    );
  }
  const { length } = recording.ticks;
  return (
    <div className={styles.recording} role="status">
      <h2>{length === 0 ? 'You are the dummy: move to start' : `Recording slot ${slot + 1}`}</h2>
      <progress value={length} max={LONGEST_TAPE_TICKS} aria-label="Recorded" />
      <p>
        <span aria-hidden="true">{seconds(length)}</span>
        <ControlKey action="reset" /> {length === 0 ? 'Cancel' : 'Stop and play it back'}
      </p>
    </div>
  );
}
