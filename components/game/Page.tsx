import type { ComponentProps, ReactNode } from 'react';
import { ControlKey } from './controls/ControlKey.tsx';
import styles from './Page.module.css';

interface PageProps {
  readonly title: string;
  readonly kicker?: string;
  /** `KeyHint`s, for the foot of the page. */
  readonly hints?: ReactNode;
  /** Fills the screen behind the page. Without it the page is plain and dark. */
  readonly backdrop?: ReactNode;
  readonly children: ReactNode;
}

/** The frame of a menu that fills the screen. Its children get 74 by 35 em, in the middle. */
export function Page({ title, kicker, hints, backdrop, children }: PageProps): ReactNode {
  return (
    <div className={styles.page} data-plain={!backdrop}>
      {backdrop}
      <header>
        <h1>{title}</h1>
        {kicker && <p>{kicker}</p>}
      </header>
      <div className={styles.body}>{children}</div>
      <KeyHints>{hints}</KeyHints>
    </div>
  );
}

/** Along the bottom of the screen. */
export function KeyHints({ children }: { readonly children: ReactNode }): ReactNode {
  return <footer className={styles.hints}>{children}</footer>;
}

type Action = ComponentProps<typeof ControlKey>['action'];

interface KeyHintProps extends Pick<ComponentProps<typeof ControlKey>, 'side'> {
  readonly action: Action | readonly Action[];
  /** Makes it a button for the mouse too. */
  readonly onPress?: () => void;
  readonly children: ReactNode;
}

export function KeyHint({ action, side, onPress, children }: KeyHintProps): ReactNode {
  const keys = [action].flat().map((it) => <ControlKey key={it} action={it} side={side} />);
  if (!onPress) {
    return (
      <span className={styles.hint}>
        {keys} {children}
      </span>
    );
  }
  return (
    <button type="button" tabIndex={-1} className={styles.hint} onClick={onPress}>
      {keys} {children}
    </button>
  );
}

export function SettingsHints({ onClose }: { readonly onClose: () => void }): ReactNode {
  return (
    <>
      <KeyHint action={['left', 'right']}>Change</KeyHint>
      <KeyHint action="back" onPress={onClose}>
        Back
      </KeyHint>
    </>
  );
}
