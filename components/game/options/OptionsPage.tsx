import { type ReactNode, useState } from 'react';
import { ROUND_SECONDS, ROUNDS_TO_WIN } from '#contracts/preferences.ts';
import { type Bout, playersIn } from '#game/client/index.ts';
import { ControlsPanel } from '../controls/ControlsPanel.tsx';
import { useGame, useGameState } from '../game-context.ts';
import { MenuButton, Options } from '../Menu.tsx';
import { ConnectionOptions } from '../online/ConnectionOptions.tsx';
import { DebugPage } from './DebugPage.tsx';
import styles from './Options.module.css';
import { OptionsFrame, Setting } from './OptionsFrame.tsx';
import { PicturePage } from './PicturePage.tsx';
import { SettingsFile } from './SettingsFile.tsx';

const MIXES = [
  ['all', 'On'],
  ['effects', 'No music'],
  ['off', 'Off'],
] as const;
const VOLUMES = [20, 40, 60, 80, 100].map((volume) => [volume, `${volume}%`] as const);
export const ROUNDS = ROUNDS_TO_WIN.map((rounds) => [rounds, String(rounds)] as const);
export const TIMES = ROUND_SECONDS.map((time) => [time, String(time ?? 'No limit')] as const);

const SUBPAGES = ['Controls', 'Picture', 'Debug layers'] as const;

interface OptionsPageProps {
  /** The one that is paused. Its rules can no longer be changed. */
  readonly bout?: Bout;
  /** In a lobby, whose host sets the rules. */
  readonly isOnline?: boolean;
  readonly onClose: () => void;
}

export function OptionsPage({ bout, isOnline, onClose }: OptionsPageProps): ReactNode {
  const { flow } = useGame().game;
  const { preferences } = useGameState();
  // While a page is closed, its button has the focus.
  const [page, setPage] = useState({ name: 'Controls' as (typeof SUBPAGES)[number], open: false });
  if (page.open) {
    const close = (): void => setPage({ ...page, open: false });
    if (page.name === 'Picture') return <PicturePage onClose={close} />;
    if (page.name === 'Debug layers') return <DebugPage onClose={close} />;
    const players = playersIn(isOnline ? 'online' : (bout?.mode ?? preferences.mode));
    return <ControlsPanel players={players} onClose={close} />;
  }
  return (
    <OptionsFrame title="Options" kicker="Kept in this browser" onClose={onClose}>
      <div className={styles.buttons}>
        {SUBPAGES.map((name) => (
          <MenuButton
            key={name}
            primary={name === page.name}
            onPress={() => setPage({ name, open: true })}
          >
            {name}
          </MenuButton>
        ))}
      </div>
      <Setting name="sound" label="Sound" options={MIXES} />
      <Setting name="effectsVolume" label="Effects volume" options={VOLUMES} />
      <Setting name="musicVolume" label="Music volume" options={VOLUMES} />
      {isOnline && <ConnectionOptions />}
      {!bout && !isOnline && (
        <>
          <h2>Versus matches</h2>
          <Options
            label="Rounds to win"
            options={ROUNDS}
            value={preferences.roundsToWin}
            onChange={(roundsToWin) => flow.prefer({ roundsToWin })}
          />
          <Options
            label="Seconds"
            options={TIMES}
            value={preferences.roundSeconds}
            onChange={(roundSeconds) => flow.prefer({ roundSeconds })}
          />
        </>
      )}
      <SettingsFile>
        <MenuButton onPress={onClose}>Done</MenuButton>
      </SettingsFile>
    </OptionsFrame>
  );
}
