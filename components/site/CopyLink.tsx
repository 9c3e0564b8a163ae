'use client';

import { useState } from 'react';
import { Button } from './Button.tsx';

/** With no public address set, the one by which this browser came is the best there is. */
export function reachable(link: string): string {
  const { hostname, pathname } = new URL(link);
  return hostname === '127.0.0.1' ? location.origin + pathname : link;
}

export function CopyLink({ link }: { link: string }) {
  const [isCopied, setCopied] = useState(false);
  async function copy() {
    try {
      await navigator.clipboard.writeText(reachable(link));
      setCopied(true);
    } catch {
      // Plain HTTP on a home network has no clipboard.
      prompt('Copy this link:', reachable(link));
    }
  }
  return (
    <Button size="large" quiet onClick={copy} onBlur={() => setCopied(false)}>
      {isCopied ? 'Link copied' : 'Copy link'}
    </Button>
  );
}
