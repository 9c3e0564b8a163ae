import type { ReactNode } from 'react';
import type { Settings } from '#contracts/preferences.ts';
import { useGame, useGameState } from '../game-context.ts';
import { Menu, Options } from '../Menu.tsx';
import { Page, SettingsHints } from '../Page.tsx';
import styles from './Options.module.css';

export const SWITCH = [
  [true, 'On'],
  [false, 'Off'],
] as const;

interface FrameProps {
  readonly title: string;
  readonly kicker: string;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

export function OptionsFrame({ title, kicker, onClose, children }: FrameProps): ReactNode {
  return (
    <Page title={title} kicker={kicker} hints={<SettingsHints onClose={onClose} />}>
      <Menu label={title} className={styles.options} commands={{ back: onClose }}>
        {children}
      </Menu>
    </Page>
  );
}

interface SettingProps<Name extends keyof Settings> {
  readonly name: Name;
  readonly label: string;
  readonly options: readonly (readonly [Settings[Name], string])[];
}

/** An imported file may have a value that the menu does not offer. It is then offered too. */
export function Setting<Name extends keyof Settings>({
  name,
  label,
  options,
}: SettingProps<Name>): ReactNode {
  const { flow } = useGame().game;
  const value = (useGameState().preferences as Settings)[name];
  const isOffered = options.some(([option]) => option === value);
  return (
    <Options
      label={label}
      options={isOffered ? options : [...options, [value, String(value)]]}
      value={value}
      onChange={(chosen) => flow.prefer({ [name]: chosen })}
    />
  );
}
