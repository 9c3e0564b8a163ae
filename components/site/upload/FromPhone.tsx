'use client';

import { useRouter } from 'next/navigation';
import { useEffect, useState, useTransition } from 'react';
import { PASS_MINUTES, type PassState } from '#contracts/upload.ts';
import { Button, Buttons } from '../Button.tsx';
import { Alert } from '../Fields.tsx';
import { Panel } from '../Page.tsx';
import { readPass } from './pass.ts';
import { QrCode } from './QrCode.tsx';
import styles from './Upload.module.css';

const ASK_EVERY_MS = 1500;
const UNREACHABLE =
  'This site listens only to this computer, so a phone cannot reach it. Start it with “npm start -- --host 0.0.0.0”, and put the phone on the same Wi-Fi.';

/** Shows a QR code, follows what the phone does with it, and goes to the job's page. */
export function FromPhone() {
  const router = useRouter();
  const [code, setCode] = useState<{ pass: string; link: string } | null>(null);
  const [state, setState] = useState<PassState['state']>('unused');
  const [error, setError] = useState<string | null>(null);
  const [isAsking, startAsking] = useTransition();

  async function show() {
    const response = await fetch('/api/passes', { method: 'POST' }).catch(() => null);
    if (!response?.ok) return setError((await response?.text()) || 'The server did not answer.');
    const { pass, origin }: { pass: string; origin: string | null } = await response.json();
    setError(origin === null ? UNREACHABLE : null);
    setState('unused');
    setCode(origin === null ? null : { pass, link: `${origin}/phone/${pass}` });
  }

  useEffect(() => {
    if (code === null) return;
    const asking = new AbortController();
    const timer = setInterval(async () => {
      const now = await readPass(code.pass, asking.signal);
      if (now) setState(now.state);
      if (now?.state === 'sent' || now?.state === 'void') setCode(null);
      if (now?.state === 'sent') router.push(`/jobs/${now.id}`);
    }, ASK_EVERY_MS);
    return () => {
      asking.abort();
      clearInterval(timer);
    };
  }, [code, router]);

  return (
    <Panel title="Is it on your phone?">
      {code && state === 'unused' ? (
        <div className={styles.scan}>
          <QrCode text={code.link} label="QR code for your phone" />
          <p>
            Point your phone’s camera at this. You need not sign in there. The code is good for one
            upload, begun within {PASS_MINUTES} minutes.
          </p>
        </div>
      ) : (
        <p role="status">
          {state === 'unused' && 'Send it straight from there, by scanning a code.'}
          {state === 'sending' && 'Your phone is sending. This page moves on when it has arrived.'}
          {state === 'sent' && 'It has arrived.'}
          {state === 'void' && 'That code has expired.'}
        </p>
      )}
      {error && <Alert>{error}</Alert>}
      {code === null && state !== 'sent' && (
        <Buttons>
          <Button quiet disabled={isAsking} onClick={() => startAsking(show)}>
            Show a QR code
          </Button>
        </Buttons>
      )}
    </Panel>
  );
}
