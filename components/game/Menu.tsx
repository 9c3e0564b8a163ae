import Link from 'next/link';
import {
  type PointerEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useId,
  useRef,
  useState,
} from 'react';
import type { Hand, MenuCommand } from '#game/client/index.ts';
import { download } from '../download.ts';
import { useGame } from './game-context.ts';
import styles from './Menu.module.css';
import { confirmFocused, focusFirst, moveFocus, moveSideways } from './menu-focus.ts';

const USUAL: Readonly<Record<MenuCommand, (menu: HTMLElement) => void>> = {
  up: (menu) => moveFocus(menu, -1),
  down: (menu) => moveFocus(menu, 1),
  left: (menu) => moveSideways(menu, -1),
  right: (menu) => moveSideways(menu, 1),
  confirm: confirmFocused,
  start: confirmFocused,
  back: focusFirst,
};

export interface MenuProps {
  readonly label: string;
  readonly className?: string;
  /** What a command does here, in place of its usual meaning. */
  readonly commands?: Partial<Record<MenuCommand, (hand: Hand) => void>>;
  readonly children: ReactNode;
}

/** A screen's buttons and options, worked by mouse, keyboard or gamepad. */
export function Menu({ label, className, commands, children }: MenuProps): ReactNode {
  const { game } = useGame();
  const menu = useRef<HTMLElement>(null);

  const obey = useEffectEvent((command: MenuCommand, hand: Hand): void => {
    const special = commands?.[command];
    if (special) special(hand);
    else if (menu.current) USUAL[command](menu.current);
  });

  useEffect(() => {
    if (menu.current) focusFirst(menu.current);
    return game.onMenuCommand(obey);
  }, [game]);

  return (
    <section ref={menu} aria-label={label} className={className}>
      {children}
    </section>
  );
}

export function focusHovered(event: PointerEvent<HTMLElement>): void {
  event.currentTarget.focus({ preventScroll: true });
}

interface ButtonProps {
  /** It has the focus when the menu opens. */
  readonly primary?: boolean;
  readonly onPress: () => void;
  readonly onFocus?: () => void;
  readonly children: ReactNode;
}

export function MenuButton({ primary, onPress, onFocus, children }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={styles.button}
      data-primary={primary || undefined}
      onClick={onPress}
      onFocus={onFocus}
      onPointerMove={focusHovered}
    >
      {children}
    </button>
  );
}

export function ExitLink({ onFocus }: Pick<ButtonProps, 'onFocus'>): ReactNode {
  const { exitHref } = useGame();
  return (
    <Link
      href={exitHref}
      prefetch={false}
      className={styles.button}
      onFocus={onFocus}
      onPointerMove={focusHovered}
    >
      Back to the site
    </Link>
  );
}

export function SaveReplayButton(): ReactNode {
  const { game } = useGame();
  return <MenuButton onPress={() => void game.replayFile().then(download)}>Save replay</MenuButton>;
}

/** In another tab, so that the score and the lobby are still here afterwards. */
export function WatchReplayButton(): ReactNode {
  const { game } = useGame();
  const [address, setAddress] = useState<string | null>(null);
  useEffect(() => void game.replayAddress().then(setAddress), [game]);
  return address && <MenuButton onPress={() => window.open(address)}>Watch replay</MenuButton>;
}

/** For a match that took over a replay. */
export function BackToReplayButton(): ReactNode {
  const { opening } = useGame().game.venue;
  return <MenuButton onPress={() => opening?.leave()}>Back to the replay</MenuButton>;
}

interface OptionsProps<Value> {
  readonly label: string;
  readonly options: readonly (readonly [Value, string])[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  readonly disabled?: boolean;
  /** A line of explanation under the row. */
  readonly hint?: ReactNode;
}

export function Options<Value>({
  label,
  options,
  value,
  onChange,
  disabled,
  hint,
}: OptionsProps<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className={styles.options} disabled={disabled}>
      <legend>{label}</legend>
      {options.map(([option, text]) => (
        <label key={text}>
          <input
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {text}
        </label>
      ))}
      {hint && <small>{hint}</small>}
    </fieldset>
  );
}
