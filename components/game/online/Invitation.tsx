import { type ReactNode, useEffect, useState } from 'react';
import type { Lobby } from '#contracts/lobby.ts';
import { invitationTo, type Invitation as Link } from '#game/client/index.ts';
import { MenuButton } from '../Menu.tsx';
import frame from './Frame.module.css';
import styles from './Invitation.module.css';
import { useOnline } from './use-online.ts';

const LONG_WAIT_MS = 45_000;
const COPIED_MS = 2500;

function useInvitation(code: string): Link {
  return invitationTo(code, useOnline().welcome?.publicUrl ?? location.origin, location.origin);
}

export function Invitation({ lobby }: { readonly lobby: Lobby }): ReactNode {
  const { link, isLocal } = useInvitation(lobby.code);
  const [isLongWait, setLongWait] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLongWait(true), LONG_WAIT_MS);
    return () => clearTimeout(timer);
  }, []);
  const { isPublic } = lobby.rules;
  return (
    <aside aria-label="Invitation" className={`${frame.panel} ${styles.invitation}`}>
      <h2>{isPublic ? 'Waiting for a challenger' : 'Send a friend this link'}</h2>
      <p className={styles.link}>{link}</p>
      {isLocal ? (
        <>
          <p className={styles.warning}>This link only opens on this computer.</p>
          <p>For friends on your network, start the game with your address on it:</p>
          <code>npm start -- --host 0.0.0.0 --public-url http://192.168.1.20:3000</code>
          <p>
            For friends elsewhere, run a tunnel or an HTTPS proxy to it, and give that address as
            the public URL.
          </p>
        </>
      ) : (
        <p>
          {isLongWait && isPublic
            ? 'Nobody else is looking for a match just now. Send a friend the link, or warm up while you wait.'
            : 'They need no account. You can warm up while you wait.'}
        </p>
      )}
    </aside>
  );
}

export function CopyInvitation({ code }: { readonly code: string }): ReactNode {
  const { link } = useInvitation(code);
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    if (!isCopied) return;
    const timer = setTimeout(() => setCopied(false), COPIED_MS);
    return () => clearTimeout(timer);
  }, [isCopied]);
  return (
    <MenuButton onPress={async () => setCopied(await copy(link))}>
      {isCopied ? 'Link copied' : 'Copy the invitation'}
    </MenuButton>
  );
}

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain HTTP on a home network has no `clipboard`, but still has the old way.
    const fill = (event: ClipboardEvent): void => {
      event.preventDefault();
      event.clipboardData?.setData('text/plain', text);
    };
    document.addEventListener('copy', fill);
    const isCopied = document.execCommand('copy');
    document.removeEventListener('copy', fill);
    if (!isCopied) prompt('Copy this link:', text);
    return isCopied;
  }
}
