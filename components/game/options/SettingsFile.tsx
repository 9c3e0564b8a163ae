import { type ChangeEvent, type ReactNode, useRef, useState } from 'react';
import { download } from '../../download.ts';
import { useGame } from '../game-context.ts';
import { MenuButton } from '../Menu.tsx';
import styles from './Options.module.css';

const MOST_SHOWN = 4;

/** Export and import, in one row with its children. */
export function SettingsFile({ children }: { readonly children: ReactNode }): ReactNode {
  const { game } = useGame();
  const picker = useRef<HTMLInputElement>(null);
  const [[verdict, ...dropped], setReport] = useState<readonly string[]>([]);

  async function take({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const file = target.files?.[0];
    if (file) setReport(await game.importSettings(file));
    // Or choosing the same file again would be no change.
    target.value = '';
  }

  const unshown = dropped.length - MOST_SHOWN;
  return (
    <>
      <p role="status" className={styles.report}>
        <b>{verdict}</b> {dropped.slice(0, MOST_SHOWN).join(' ')}{' '}
        {unshown > 0 && `And ${unshown} more.`}
      </p>
      <div className={styles.buttons}>
        <MenuButton onPress={() => void game.settingsFile().then(download)}>Export</MenuButton>
        <MenuButton onPress={() => picker.current?.click()}>Import</MenuButton>
        {children}
      </div>
      <input ref={picker} type="file" aria-label="Settings file" hidden onChange={take} />
    </>
  );
}
