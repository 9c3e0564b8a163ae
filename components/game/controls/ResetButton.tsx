import { type ReactNode, useEffect, useState } from 'react';
import { MenuButton } from '../Menu.tsx';

const ARMED_MS = 3000;

/** It takes two presses, because it throws a whole layout away. */
export function ResetButton({ onReset }: { readonly onReset: () => void }): ReactNode {
  const [isArmed, setArmed] = useState(false);
  useEffect(() => {
    if (!isArmed) return;
    const timer = setTimeout(() => setArmed(false), ARMED_MS);
    return () => clearTimeout(timer);
  }, [isArmed]);
  const press = (): void => {
    if (isArmed) onReset();
    setArmed(!isArmed);
  };
  return (
    <MenuButton onPress={press}>{isArmed ? 'Sure? Press again' : 'Reset to defaults'}</MenuButton>
  );
}
