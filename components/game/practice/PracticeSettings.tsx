import type { ReactNode } from 'react';
import { type Practice, SLOTS } from '#game/client/index.ts';
import { ControlKey } from '../controls/ControlKey.tsx';
import { Menu, MenuButton, Options } from '../Menu.tsx';
import { Page, SettingsHints } from '../Page.tsx';
import styles from './PracticeSettings.module.css';
import { ROWS, type Settings, SHOWN } from './setting-rows.ts';
import { movesOn, seconds } from './tape-words.ts';
import { usePractice } from './use-practice.ts';

interface PracticeSettingsProps {
  readonly practice: Practice;
  readonly onClose: () => void;
  readonly onResume: () => void;
}

export function PracticeSettings({
  practice,
  onClose,
  onResume,
}: PracticeSettingsProps): ReactNode {
  const settings = usePractice(practice, 'settings');
  const displays = usePractice(practice, 'displays');
  const tapes = usePractice(practice, 'tapes');
  const isCpu = settings.action === 'cpu';
  const row = <Key extends keyof Settings>(key: Key, disabled = false): ReactNode => (
    <Options
      label={ROWS[key][0]}
      options={ROWS[key][1]}
      value={settings[key]}
      onChange={(value) => practice.change({ [key]: value })}
      disabled={disabled}
    />
  );
  const record = (): void => {
    practice.startRecording();
    onResume();
  };
  const canPlay = settings.shuffle ? tapes.some(Boolean) : tapes[settings.slot] !== null;
  const hasNothing = settings.action === 'playback' && !canPlay;

  return (
    <Page title="Practice settings" hints={<SettingsHints onClose={onClose} />}>
      <Menu
        label="Practice settings"
        className={styles.settings}
        commands={{ back: onClose, start: onResume }}
      >
        <div className={styles.column}>
          <h2>
            The dummy {hasNothing && <small>has nothing to play back: record something</small>}
          </h2>
          {row('action')}
          {row('level', !isCpu)}
          {row('guard', isCpu)}
          {row('throwBreak', isCpu)}
          {row('wakeUp', isCpu)}
          <h2>The fight</h2>
          {row('counterHit')}
          {row('rage')}
          {row('place', !practice.hasWalls)}
          {row('swapped')}
          <p className={styles.tip}>
            <ControlKey action="reset" /> puts you both back. With it, hold{' '}
            <ControlKey action="left" /> or <ControlKey action="right" /> for a wall,{' '}
            <ControlKey action="down" /> for the middle, <ControlKey action="up" /> to swap sides.
          </p>
        </div>
        <div className={styles.column}>
          <h2>Recordings</h2>
          {row('slot')}
          <ol className={styles.tapes} aria-label="Recordings">
            {SLOTS.map((slot) => {
              const tape = tapes[slot];
              return (
                <li key={slot} aria-current={slot === settings.slot} data-empty={!tape}>
                  <b>{slot + 1}</b>
                  <span>{tape ? movesOn(tape, practice.characters[1]) : 'Empty'}</span>
                  {tape && seconds(tape.ticks.length)}
                </li>
              );
            })}
          </ol>
          <div className={styles.buttons}>
            <MenuButton onPress={record}>Record</MenuButton>
            <MenuButton onPress={() => practice.eraseSlot()}>Erase</MenuButton>
          </div>
          {row('shuffle')}
          <h2>On screen</h2>
          <Options
            label="Inputs"
            options={SHOWN}
            value={displays.history}
            onChange={(history) => practice.display({ history })}
          />
          <Options
            label="Frame data"
            options={SHOWN}
            value={displays.frames}
            onChange={(frames) => practice.display({ frames })}
          />
          <div className={styles.buttons}>
            <MenuButton onPress={onResume}>Resume</MenuButton>
          </div>
        </div>
      </Menu>
    </Page>
  );
}
