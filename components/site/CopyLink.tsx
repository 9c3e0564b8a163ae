'use client';

import { useState } from 'react';
import { Button } from './Button.tsx';

/** With no public address set, the one by which this browser came is the best there is. */
export function reachable(link: string): string {
  const { hostname, pathname } = new URL(link);
  return hostname === '127.0.0.1' ? location.origin + pathname : link;
}

export function CopyLink({ link }: { link: string }) {
  return <CopyButton what="link" text={() => reachable(link)} />;
}

export function CopyButton({
  what,
  text,
  size = 'large',
}: {
  what: string;
  text(): string;
  size?: 'small' | 'large';
}) {
  const [isCopied, setCopied] = useState(false);
  async function copy() {
    try {
      await navigator.clipboard.writeText(text());
      setCopied(true);
    } catch {
      // Plain HTTP on a home network has no clipboard.
      prompt(`Copy this ${what}:`, text());
    }
  }
  return (
    <Button size={size} quiet onClick={copy} onBlur={() => setCopied(false)}>
      {isCopied ? `${what.charAt(0).toUpperCase()}${what.slice(1)} copied` : `Copy ${what}`}
    </Button>
  );
}
