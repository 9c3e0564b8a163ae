import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { MenuButton } from '../Menu.tsx';
import styles from './Entry.module.css';

interface EntryProps {
  readonly label: string;
  /** What the field holds when it opens. */
  readonly value: string;
  readonly maxLength?: number;
  readonly onEnter: (text: string) => void;
  /** On the button. */
  readonly children: ReactNode;
}

/** A button that becomes a field, because the keys that work a menu are also letters. */
export function Entry({ label, value, maxLength, onEnter, children }: EntryProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const holder = useRef<HTMLDivElement>(null);
  const givesFocusBack = useRef(false);
  useEffect(() => {
    const field = holder.current?.querySelector('input');
    if (isOpen) field?.focus();
    if (isOpen) field?.select();
    else if (givesFocusBack.current) holder.current?.querySelector('button')?.focus();
    givesFocusBack.current = false;
  }, [isOpen]);

  const close = (text: string | null): void => {
    setOpen(false);
    if (text?.trim() && text !== value) onEnter(text);
  };
  const obey = (event: KeyboardEvent<HTMLInputElement>): void => {
    if ((event.key !== 'Enter' && event.key !== 'Escape') || event.nativeEvent.isComposing) return;
    event.preventDefault();
    givesFocusBack.current = true;
    close(event.key === 'Enter' ? event.currentTarget.value : null);
  };
  return (
    <div ref={holder} className={styles.entry}>
      {isOpen ? (
        <input
          type="text"
          aria-label={label}
          placeholder={label}
          defaultValue={value}
          maxLength={maxLength}
          autoComplete="off"
          spellCheck={false}
          enterKeyHint="done"
          onKeyDown={obey}
          onBlur={({ currentTarget }) => givesFocusBack.current || close(currentTarget.value)}
        />
      ) : (
        <MenuButton onPress={() => setOpen(true)}>{children}</MenuButton>
      )}
    </div>
  );
}
