import { useRouter } from 'next/navigation';
import { useEffect, useRef, useState } from 'react';
import { discardUploadOf, LostConnection, type Sending, sendFile } from './send.ts';

export interface UploadState {
  isSending: boolean;
  fraction: number;
  error?: string;
  /** Carries on, after a connection that stayed lost. */
  resume?: () => void;
}

const IDLE: UploadState = { isSending: false, fraction: 0 };

/** While it sends, the page is not left by mistake and a phone's screen stays on. */
function holdOn(): () => void {
  const askFirst = (event: BeforeUnloadEvent) => event.preventDefault();
  addEventListener('beforeunload', askFirst);
  // Plain HTTP has no such lock.
  const awake = navigator.wakeLock?.request().catch(() => null);
  return () => {
    removeEventListener('beforeunload', askFirst);
    void awake?.then((lock) => lock?.release());
  };
}

/** Sends an upload, and goes to its job's page when it has arrived. A `pass` stands for the account. */
export function useUpload(pass?: string) {
  const router = useRouter();
  const [state, setState] = useState(IDLE);
  const sending = useRef<AbortController>(null);

  useEffect(() => () => sending.current?.abort(), []);
  useEffect(() => (state.isSending ? holdOn() : undefined), [state.isSending]);
  useEffect(() => {
    const { resume } = state;
    if (resume === undefined) return;
    const listening = new AbortController();
    addEventListener('online', resume, listening);
    document.addEventListener('visibilitychange', () => document.hidden || resume(), listening);
    return () => listening.abort();
  }, [state]);

  async function send(file: File, metadata: Sending['metadata']) {
    sending.current?.abort();
    const attempt = new AbortController();
    const { signal } = attempt;
    sending.current = attempt;
    setState(({ fraction }) => ({ isSending: true, fraction }));
    try {
      const onProgress = (fraction: number) => setState((now) => ({ ...now, fraction }));
      const id = await sendFile({ file, metadata, pass, signal, onProgress });
      if (pass) router.refresh();
      else router.push(`/jobs/${id}`);
    } catch (failure) {
      if (sending.current !== attempt) return;
      const error = signal.aborted ? undefined : (failure as Error).message;
      const resume = failure instanceof LostConnection ? () => send(file, metadata) : undefined;
      setState(({ fraction }) => ({ isSending: false, fraction, error, resume }));
    }
  }

  async function cancel(file: File) {
    sending.current?.abort();
    await discardUploadOf(file, pass);
    setState(IDLE);
  }

  return {
    ...state,
    send,
    cancel,
    pause: () => sending.current?.abort(),
    reset: (error?: string) => setState({ ...IDLE, error }),
  };
}
