import Link from 'next/link';
import type { ComponentProps } from 'react';
import styles from './Button.module.css';
import { LoadingBar } from './NavLink.tsx';

export interface ButtonLook {
  /** An outline, for all but the main action. */
  quiet?: boolean;
  size?: 'small' | 'large';
}

function classOf(quiet: boolean | undefined, size: ButtonLook['size']): string {
  return [styles.button, quiet && styles.quiet, size && styles[size]].filter(Boolean).join(' ');
}

export function Button({ quiet, size, ...props }: ButtonLook & ComponentProps<'button'>) {
  return <button type="button" className={classOf(quiet, size)} {...props} />;
}

export function ButtonLink({
  quiet,
  size,
  children,
  ...props
}: ButtonLook & ComponentProps<typeof Link>) {
  return (
    <Link className={classOf(quiet, size)} {...props}>
      {children}
      <LoadingBar />
    </Link>
  );
}

/** For a download, or another link that is not to be routed. */
export function ButtonAnchor({ quiet, size, ...props }: ButtonLook & ComponentProps<'a'>) {
  return <a className={classOf(quiet, size)} {...props} />;
}

export function Buttons(props: ComponentProps<'div'>) {
  return <div className={styles.row} {...props} />;
}
