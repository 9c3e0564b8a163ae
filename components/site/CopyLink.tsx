'use client';

import { useState } from 'react';
import { Button } from './Button.tsx';

export function CopyLink({ link }: { link: string }) {
  const [isCopied, setCopied] = useState(false);
  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
      setCopied(true);
    } catch {
      // Plain HTTP on a home network has no clipboard.
      prompt('Copy this link:', link);
    }
  }
  return (
    <Button size="large" quiet onClick={copy} onBlur={() => setCopied(false)}>
      {isCopied ? 'Link copied' : 'Copy link'}
    </Button>
  );
}
