import { type ReactNode, useState } from 'react';
import { ROUND_SECONDS, ROUNDS_TO_WIN } from '#contracts/preferences.ts';
import { type Bout, playersIn } from '#game/client/index.ts';
import { ControlsPanel } from './controls/ControlsPanel.tsx';
import { useGame, useGameState } from './game-context.ts';
import { Menu, MenuButton, Options } from './Menu.tsx';
import styles from './OptionsPage.module.css';
import { ConnectionOptions } from './online/ConnectionOptions.tsx';
import { KeyHint, Page } from './Page.tsx';

const MIXES = [
  ['all', 'On'],
  ['effects', 'No music'],
  ['off', 'Off'],
] as const;
const SWITCH = [
  [true, 'On'],
  [false, 'Off'],
] as const;
export const ROUNDS = ROUNDS_TO_WIN.map((rounds) => [rounds, String(rounds)] as const);
export const TIMES = ROUND_SECONDS.map((time) => [time, String(time ?? 'No limit')] as const);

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
  const [showsControls, setShowsControls] = useState(false);
  if (showsControls) {
    const players = playersIn(isOnline ? 'online' : (bout?.mode ?? preferences.mode));
    return <ControlsPanel players={players} onClose={() => setShowsControls(false)} />;
  }
  return (
    <Page
      title="Options"
      kicker="Kept in this browser"
      hints={
        <>
          <KeyHint action={['left', 'right']}>Change</KeyHint>
          <KeyHint action="back" onPress={onClose}>
            Back
          </KeyHint>
        </>
      }
    >
      <Menu label="Options" className={styles.options} commands={{ back: onClose }}>
        <MenuButton primary onPress={() => setShowsControls(true)}>
          Controls
        </MenuButton>
        <Options
          label="Sound"
          options={MIXES}
          value={preferences.sound}
          onChange={(sound) => flow.prefer({ sound })}
        />
        <Options
          label="Camera shake"
          options={SWITCH}
          value={preferences.shake}
          onChange={(shake) => flow.prefer({ shake })}
        />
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
        <MenuButton onPress={onClose}>Done</MenuButton>
      </Menu>
    </Page>
  );
}
