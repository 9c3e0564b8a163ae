import { type ReactNode, useSyncExternalStore } from 'react';
import { type Hint, hintLabel, type Scheme, type Side, schemeInUse } from '#game/client/index.ts';
import { useGame } from '../game-context.ts';
import styles from './ControlKey.module.css';

interface ControlKeyProps {
  readonly action: Hint;
  /** One of two players. Without it, the key is that of the device that was used last. */
  readonly side?: Side | undefined;
}

/** The key or button that does something. */
export function ControlKey({ action, side }: ControlKeyProps): ReactNode {
  const { store } = useGame().game.controls;
  const scheme = (): Scheme => schemeInUse(store.get(), side);
  const label = (): string => hintLabel(store.get(), scheme(), action);
  return (
    <Cap scheme={useSyncExternalStore(store.subscribe, scheme, scheme)}>
      {useSyncExternalStore(store.subscribe, label, label)}
    </Cap>
  );
}

interface CapProps {
  readonly scheme: Scheme;
  readonly held?: boolean;
  readonly spare?: boolean;
  readonly children: string;
}

/** Square for a key, round for a gamepad's button. */
export function Cap({ scheme, held, spare, children }: CapProps): ReactNode {
  return (
    <kbd className={styles.cap} data-kind={scheme.kind} data-held={held} data-spare={spare}>
      {children}
    </kbd>
  );
}
